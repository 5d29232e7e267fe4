import base64
import re
import secrets
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts.reach import own_teams

from ...delivery import chat, mail
from ...delivery.addresses import is_plainly_private
from ...delivery.payloads import EVENT_TYPES
from ...delivery.sending import may_be_private
from ...models import Agent
from ...models.deliveries import Destination

NAME_TAKEN = "There is already an agent by that name."
MOST_DESTINATIONS = 20
ADDRESS_CHARACTERS = 2000
PORTS = range(1, 2**16)
# Django's URL validator refuses names without a dot, which containers have.
_HOST = re.compile(rb"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[\da-fA-F]*:[\da-fA-F:.]+")


class AgentForm(forms.ModelForm):
    class Meta:
        model = Agent
        fields = ["name", "team", "requires_sign_in"]
        labels = {"requires_sign_in": "Require sign-in"}
        help_texts = {"name": "People see this as who is asking."}
        error_messages = {"name": {"unique": NAME_TAKEN, "required": "Enter a name."}}

    def __init__(self, data: Any, admin: User, instance: Agent | None = None) -> None:
        super().__init__(data, instance=instance)
        team = cast(forms.ModelChoiceField, self.fields["team"])
        team.queryset, team.empty_label = own_teams(admin), "None: every analyst and admin"
        self.has_teams = own_teams(admin).exists()


def _address_field(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        max_length=ADDRESS_CHARACTERS,
        error_messages={"required": "Enter an address."},
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )


class DestinationForm(forms.Form):
    """Fills in `destination`, which comes with its owner."""

    def __init__(self, data: Any, destination: Destination) -> None:
        super().__init__(data)
        self.destination = destination

    def clean_address(self) -> str:
        destination = self.destination
        destination.address = self.cleaned_data["address"]
        self.read_address(destination.address)
        others = Destination.objects.filter(agent=destination.agent, user=destination.user)
        if others.count() >= MOST_DESTINATIONS:
            raise ValidationError(f"The limit is {MOST_DESTINATIONS} destinations. Remove one first.")
        taken = [other.address for other in others.filter(kind=destination.kind)]
        if not destination.is_webhook and destination.address in taken:
            raise ValidationError("This address is on the list already.")
        return str(destination.address)

    def read_address(self, address: str) -> None:
        """Set the destination's kind and label, or refuse the address."""
        raise NotImplementedError

    def refuse_private(self, host: str) -> None:
        if is_plainly_private(host) and not may_be_private(self.destination):
            raise ValidationError(
                "This address is on a private network. Only an admin can use one, "
                "and only when the server sets ASKBACK_ALLOW_PRIVATE_ADDRESSES."
            )


class WebhookForm(DestinationForm):
    address = _address_field("Endpoint URL", "Such as https://example.com/hooks/askback")
    event_types = forms.MultipleChoiceField(
        label="Events",
        choices=list(EVENT_TYPES.items()),
        initial=list(EVENT_TYPES),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one event."},
    )

    def read_address(self, address: str) -> None:
        import httpx  # Slow to import, and the reader that sends is the one to judge.

        try:
            url = httpx.URL(address)
            usable = url.scheme in {"http", "https"} and url.host and _HOST.fullmatch(url.raw_host)
        except (httpx.InvalidURL, UnicodeError):
            usable = False
        if not usable or (url.port is not None and url.port not in PORTS) or re.search(r"\s", address):
            raise ValidationError("Enter a whole address that starts with https:// or http://")
        self.refuse_private(url.host)
        self.destination.kind = Destination.Kind.WEBHOOK
        self.destination.label = str(url.copy_with(username="", password="", query=None, fragment=None))
        self.destination.secret = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"

    def clean_event_types(self) -> list[str]:
        chosen = [name for name in EVENT_TYPES if name in self.cleaned_data["event_types"]]
        self.destination.event_types = chosen
        return chosen


class NotificationForm(DestinationForm):
    address = _address_field("Address", "An email address, or the address of a chat or push service.")

    def read_address(self, address: str) -> None:
        if "://" in address:
            self._read_chat_address(address)
        else:
            self._read_email_address(address)

    def _read_email_address(self, address: str) -> None:
        try:
            validate_email(address)
        except ValidationError:
            raise ValidationError("Enter one email address, or a whole service address like the examples.") from None
        if not settings.EMAIL_URL:
            raise ValidationError(f"{mail.NOT_SET_UP}.")
        self.destination.kind = Destination.Kind.EMAIL
        self.destination.address = self.destination.label = address.lower()

    def _read_chat_address(self, address: str) -> None:
        if not chat.is_installed():
            raise ValidationError(f"{chat.NOT_INSTALLED}.")
        from ...delivery import chat_services  # It imports Apprise.

        try:
            service = chat_services.load(address)
        except chat_services.Unusable as error:
            raise ValidationError(str(error)) from None
        self.refuse_private((service.host or "").strip("[]"))
        self.destination.kind = Destination.Kind.CHAT
        self.destination.label = chat_services.label_of(service)
