"""How an agent looks to respondents, on pages and in e-mails."""

import hashlib
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.urls import reverse

from ..core.colours import DARK, LIGHT, Accent, accent_for
from ..models import Agent, Logo


@dataclass(frozen=True)
class Brand:
    name: str
    colour: str
    """As it was chosen, which may be unreadable. Draw with `light` and `dark`."""
    logo_path: str
    is_custom: bool

    @property
    def logo_url(self) -> str:
        return self.logo_path and settings.BASE_URL + self.logo_path

    @property
    def stylesheet_path(self) -> str:
        return self.colour and reverse("brand-colours", args=[self.colour.removeprefix("#")])

    @property
    def light(self) -> Accent:
        return accent_for(self.colour, LIGHT)

    @property
    def dark(self) -> Accent:
        return accent_for(self.colour, DARK)


def brand_of(agent: Agent) -> Brand:
    logo_path = reverse("brand-logo", args=[agent.logo_id]) if agent.logo_id else ""
    return Brand(agent.shown_name, agent.accent, logo_path, is_custom=bool(agent.display_name or logo_path))


@transaction.atomic
def set_appearance(
    *, agent: Agent, display_name: str, accent: str, embed_origins: list[str], png: bytes | None
) -> None:
    """Takes checked values. A `png` of None keeps the logo, and an empty one removes it."""
    agent.display_name, agent.accent, agent.embed_origins = display_name, accent, embed_origins
    if png is not None:
        # The old one is kept, since e-mails that were sent still show it.
        digest = hashlib.sha256(png).hexdigest()
        agent.logo = Logo.objects.get_or_create(digest=digest, defaults={"png": png})[0] if png else None
    agent.save(update_fields=["display_name", "accent", "embed_origins", "logo"])
