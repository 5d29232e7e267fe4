"""An agent's logo and colours. Both are public, since a mail program fetches the logo with no sign-in."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ..core.colours import DARK, LIGHT, Theme, accent_for, read_colour
from ..models import Logo

_DAY = 24 * 3600


@require_safe
@cache_control(public=True, max_age=365 * _DAY, immutable=True)
def logo(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Logo, digest=digest).png), content_type="image/png")


@require_safe
@cache_control(public=True, max_age=_DAY)
def colours(request: HttpRequest, digits: str) -> HttpResponse:
    """A stylesheet, since the security policy allows no inline style."""
    try:
        colour = read_colour(digits)
    except ValueError:
        raise Http404 from None
    light, dark = _properties(colour, LIGHT), _properties(colour, DARK)
    rules = [
        f":root.branded, .brand-preview.light {{ {light} }}",
        f"@media (prefers-color-scheme: dark) {{ :root.branded {{ {dark} }} }}",
        f".brand-preview.dark {{ {dark} }}",
    ]
    return HttpResponse("\n".join(rules), content_type="text/css")


def _properties(colour: str, theme: Theme) -> str:
    safe = accent_for(colour, theme)
    return f"--accent: {safe.accent}; --accent-soft: {safe.soft}; --on-accent: {safe.on_accent};"


urlpatterns = [
    path("<slug:digest>.png", logo, name="brand-logo"),
    path("<slug:digits>.css", colours, name="brand-colours"),
]
