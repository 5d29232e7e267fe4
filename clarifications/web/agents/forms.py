from typing import Any, cast

from django import forms
from django.contrib.auth.models import User

from accounts.authority import own_teams

from ...models import Agent

NAME_TAKEN = "There is already an agent by that name."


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
