"""Setting up a destination. Its transport reads the address."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from ..models import Destination
from .payloads import EVENT_TYPES
from .transports import for_people, transport

MOST_DESTINATIONS = 20
ADDRESS_CHARACTERS = 2000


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
        destination.kind = self.kind_of(destination.address)
        transport(destination.kind).set_up(destination)
        others = Destination.objects.filter(agent=destination.agent, user=destination.user)
        if others.count() >= MOST_DESTINATIONS:
            raise ValidationError(f"The limit is {MOST_DESTINATIONS} destinations. Remove one first.")
        taken = [other.address for other in others.filter(kind=destination.kind)]
        if not destination.is_webhook and destination.address in taken:
            raise ValidationError("This address is on the list already.")
        return str(destination.address)

    def kind_of(self, address: str) -> str:
        raise NotImplementedError


class WebhookForm(DestinationForm):
    address = _address_field("Endpoint URL", "Such as https://example.com/hooks/askback")
    event_types = forms.MultipleChoiceField(
        label="Events",
        choices=list(EVENT_TYPES.items()),
        initial=list(EVENT_TYPES),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one event."},
    )

    def kind_of(self, address: str) -> str:
        return Destination.WEBHOOK

    def clean_event_types(self) -> list[str]:
        chosen = [name for name in EVENT_TYPES if name in self.cleaned_data["event_types"]]
        self.destination.event_types = chosen
        return chosen


class NotificationForm(DestinationForm):
    address = _address_field("Address", "An email address, or the address of a chat or push service.")

    def kind_of(self, address: str) -> str:
        return next(kind for kind, each in reversed(for_people().items()) if each.claims(address))
