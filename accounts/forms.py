from datetime import date, datetime, time, timedelta
from email.utils import getaddresses
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy

from . import authority, roles
from .directory import known_as, person_named
from .models import Absence, AuditAction, AuditEntry, Team
from .sign_on import mapped_slugs

ROLE_HINTS = {
    "": "Answers what is assigned to them.",
    roles.ANALYST: "Also reads, judges and exports sessions.",
    roles.ADMIN: "Also manages playbooks, agents and people.",
}
_VERBATIM = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and not 2000 <= value.year < 3000:
            raise ValidationError("Check the year.")


def start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


class AddressField(forms.EmailField):
    """Takes an address as mail programs copy it, too: Ada Lovelace <ada@example.com>."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        found = getaddresses([text]) if text.endswith(">") else []
        return (found[0][1] if len(found) == 1 else text).lower()


class PersonField(forms.CharField):
    def __init__(self, label: str) -> None:
        widget = forms.TextInput(_VERBATIM | {"list": "people"})
        super().__init__(label=label, help_text="A username or e-mail address.", widget=widget)

    def clean(self, value: Any) -> User:
        if person := person_named(super().clean(value)):
            return person
        raise ValidationError("No one active person has that username or address.")


class AccessForm(forms.Form):
    """Offers only what the admin holds."""

    role = forms.ChoiceField(
        choices=[(role, role or "Respondent") for role in ROLE_HINTS], required=False, widget=forms.RadioSelect
    )
    teams = forms.ModelMultipleChoiceField(Team.objects.none(), required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, data: Any, admin: User, **options: Any) -> None:
        super().__init__(data, **options)
        self.admin = admin
        self.fields["teams"].queryset = authority.own_teams(admin)  # type: ignore[attr-defined]

    @property
    def roles(self) -> list[tuple[str, str, bool]]:
        return [(role, hint, role == (self["role"].value() or "")) for role, hint in ROLE_HINTS.items()]

    def clean_role(self) -> str:
        role: str = self.cleaned_data["role"]
        if not authority.may_grant(self.admin, role):
            raise ValidationError("This role has rights that you do not.")
        return role

    def apply(self, person: User) -> None:
        # The teams first, so that their admins can read of the role in the audit log.
        chosen = self.cleaned_data["teams"]
        person.teams.add(*chosen)
        roles.set_role(person, self.cleaned_data["role"])
        person.teams.remove(*authority.own_teams(self.admin).exclude(pk__in=chosen))


class InvitationForm(AccessForm):
    email = AddressField(label="E-mail address", max_length=150, widget=forms.TextInput(_VERBATIM))
    username = forms.CharField(
        required=False,
        max_length=150,
        validators=[UnicodeUsernameValidator()],
        help_text="Optional. Without one, the address is the username.",
        widget=forms.TextInput(_VERBATIM),
    )

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if known_as(address).exists():
            raise ValidationError("Someone has this address already. Find them in the list, or add them to a team.")
        return address

    def clean_username(self) -> str:
        name = User.normalize_username(self.cleaned_data["username"])
        if "@" in name and name.lower() != self["email"].data.strip().lower():
            raise ValidationError("A username cannot be a different e-mail address.")
        if name and known_as(name).exists():
            raise ValidationError("This username is taken.")
        return str(name)


class NameForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["first_name", "last_name"]


class RenameTeamForm(forms.ModelForm):
    class Meta:
        model = Team
        fields = ["name"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if Team.objects.filter(name__iexact=name).exclude(pk=self.instance.pk).exists():
            raise ValidationError("There is already a team by that name.")
        return name


class TeamForm(RenameTeamForm):
    slug = forms.SlugField(
        required=False,
        max_length=50,
        help_text="Optional. Agents ask the team as team:SLUG, so it cannot change later.",
        widget=forms.TextInput(_VERBATIM),
    )

    class Meta:
        model = Team
        fields = ["name", "slug"]

    def __init__(self, data: Any, admin: User) -> None:
        super().__init__(data)
        self.admin = admin

    def clean_slug(self) -> str:
        if "name" in self.errors and not self.cleaned_data["slug"]:
            return ""
        slug: str = self.cleaned_data["slug"] or slugify(self.cleaned_data["name"])[:50]
        if not slug:
            raise ValidationError("Enter a slug of Latin letters, digits and hyphens.")
        if Team.objects.filter(slug__iexact=slug).exists():
            raise ValidationError(f"There is already a team:{slug}.")
        if slug in mapped_slugs() and not self.admin.is_superuser:
            raise ValidationError(f"team:{slug} is kept for a group of the sign-on provider.")
        return slug


class MemberForm(forms.Form):
    person = PersonField("Person")


class AbsenceForm(forms.Form):
    first_day = DayField(initial=timezone.localdate)
    last_day = DayField()
    stand_in = PersonField("Stand-in")

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.absence = Absence(user=user)

    def clean_stand_in(self) -> User:
        stand_in: User = self.cleaned_data["stand_in"]
        if stand_in == self.absence.user:
            raise ValidationError("Choose someone other than yourself.")
        self.absence.stand_in = stand_in
        return stand_in

    def clean_last_day(self) -> date:
        last: date = self.cleaned_data["last_day"]
        if first := self.cleaned_data.get("first_day"):
            absence = self.absence
            absence.starts_at, absence.ends_at = start_of(first), start_of(last + timedelta(days=1))
            if last < max(first, timezone.localdate()):
                raise ValidationError("The last day cannot be in the past, or before the first.")
            if absence.user.absences.filter(starts_at__lt=absence.ends_at, ends_at__gt=absence.starts_at).exists():
                raise ValidationError("You have an absence on some of these days already. Remove it first.")
        return last


class AuditFilter(forms.Form):
    q = forms.CharField(label="Search", required=False, max_length=200, widget=forms.SearchInput)
    action = forms.ChoiceField(label="Event", required=False, choices=[("", "All events"), *AuditAction.choices])
    team = forms.ModelChoiceField(Team.objects.none(), required=False, to_field_name="slug", empty_label="All teams")
    since = DayField(label="From", required=False)
    until = DayField(label="To", required=False)

    def __init__(self, data: Any, admin: User) -> None:
        super().__init__(data)
        self.admin = admin
        self.fields["team"].queryset = authority.own_teams(admin)  # type: ignore[attr-defined]

    def entries(self) -> QuerySet[AuditEntry]:
        if not self.is_valid():
            return AuditEntry.objects.none()
        found, chosen = AuditEntry.objects.visible_to(self.admin), self.cleaned_data
        if text := chosen["q"]:
            fields = ("actor", "subject", "detail", "address")
            found = found.filter(Q(*((f"{name}__icontains", text) for name in fields), _connector=Q.OR))
        if chosen["action"]:
            found = found.filter(action=chosen["action"])
        if chosen["team"]:
            found = found.filter(scope__contains=f",{chosen['team'].pk},")
        if chosen["since"]:
            found = found.filter(at__gte=start_of(chosen["since"]))
        if chosen["until"]:
            found = found.filter(at__lt=start_of(chosen["until"] + timedelta(days=1)))
        return found


class LinkRequestForm(forms.Form):
    email = AddressField(label=gettext_lazy("E-mail address"), widget=forms.EmailInput({"autocomplete": "email"}))
