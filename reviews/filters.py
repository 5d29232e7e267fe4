"""The filters that the list, the insights and the exports share. They live in the URL."""

from datetime import date
from functools import cached_property, partial
from typing import Any, TypeVar, get_args

import django_filters as filters
from django import forms
from django.db.models import F, QuerySet
from django.http import QueryDict
from django_filters.fields import IsoDateTimeField

from clarifications.core.findings import AmbiguityType
from clarifications.core.questions import QuestionType
from clarifications.models import Agent, Playbook, PlaybookVersion, PromptVersion, Status

from .bands import BANDS, QUICK
from .display import in_words
from .facts import LARGEST_KEY, NO_TOPIC, midnight
from .models import COHORT_FIELDS, Cohort, Counted, Involvement, Mark, QuestionFacts, SessionFacts, Sign
from .search import holding, matches, terms_of
from .search_tokens import filter_token
from .shortlists import Shortlist
from .sight import Sight

Facts = QuerySet[SessionFacts]
"""From a filter, these have `moment` and `number`: their date and ID, in the table whose index should order them."""

Row = TypeVar("Row", bound=Counted)

QUEUES = {"": "All", "unreviewed": "Unreviewed", "flagged": "Flagged", "unresolved": "Unresolved", "mine": "Mine"}
QUESTION_TYPES = get_args(QuestionType)


class KeyFilter(filters.Filter):
    field_class = forms.IntegerField

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_KEY, widget=forms.HiddenInput, **options)


def _check_year(day: date) -> None:
    if not 1970 <= day.year <= 9000:
        raise forms.ValidationError("Enter a year between 1970 and 9000.")


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"})
    default_validators = [_check_year]


class MomentField(IsoDateTimeField):
    widget = forms.HiddenInput
    default_validators = [_check_year]


class MomentFilter(filters.Filter):
    field_class = MomentField


class DayFilter(filters.Filter):
    field_class = DayField


def _playbooks() -> list[tuple[str, str]]:
    return list(Playbook.objects.values_list("slug", "slug"))


def _prompt_versions() -> list[tuple[int, str]]:
    versions = PromptVersion.objects.order_by("owner__slug", "-number").values_list("id", "owner__slug", "number")
    return [(version_id, f"{slug}, version {number}") for version_id, slug, number in versions]


def _hidden_choice(choices: list[tuple[Any, str]], **options: Any) -> filters.ChoiceFilter:
    return filters.ChoiceFilter(choices=choices, widget=forms.HiddenInput, **options)


def _band_filter(field: str) -> filters.ChoiceFilter:
    return _hidden_choice([(band.start, band.label) for band in BANDS[field]], method="in_band")


class ScopeFilter(filters.FilterSet):
    """Which sessions are counted. The insights take these alone."""

    agent = filters.ChoiceFilter(label="Agent", empty_label="Any")
    status = filters.ChoiceFilter(label="Status", choices=Status.choices, empty_label="Any")
    playbook = filters.ChoiceFilter(label="Playbook", choices=_playbooks, empty_label="Any")
    ambiguity = filters.ChoiceFilter(
        label="Ambiguity", choices=[(kind, in_words(kind)) for kind in get_args(AmbiguityType)], empty_label="Any"
    )
    prompt_version = filters.ChoiceFilter(label="Prompt version", choices=_prompt_versions, empty_label="Any")
    since = DayFilter(label="From", method="from_day")
    until = DayFilter(label="To", method="to_day")
    playbook_version = filters.ModelChoiceFilter(
        label="Playbook version",
        queryset=PlaybookVersion.objects.select_related("owner").defer("content"),
        widget=forms.HiddenInput,
    )

    def __init__(self, query: QueryDict, sight: Sight) -> None:
        super().__init__(query, _in_time(sight.of(SessionFacts)))
        self.sight = sight
        self.filters["agent"].extra["choices"] = lambda: list(sight.of(Agent).values_list("id", "name"))

    @cached_property
    def applied(self) -> dict[str, str]:
        """The URL's parameters without blanks, the page cursor or anything unknown."""
        return {name: value for name in self.filters if (value := self.data.get(name, "").strip())}

    @property
    def sessions(self) -> Facts:
        return self.sessions_without()

    def sessions_without(self, *dropped: str) -> Facts:
        """A faulty filter matches nothing. Ignoring it would pass off the wrong sessions as the right ones."""
        found: Facts = self.queryset
        if not self.is_valid():
            return found.none()
        # As one condition, since the database misjudges how much several have in common.
        if len(self._cohort_values) + bool(self.sight.hidden_agents) > 1:
            found, dropped = _in_time(self.of_cohorts(SessionFacts)), (*dropped, *COHORT_FIELDS)
        for name, value in self.form.cleaned_data.items():
            found = found if name in dropped else self.filters[name].filter(found, value)
        return found

    def of_cohorts(self, model: type[Row], lookup: str = "among") -> QuerySet[Row]:
        """The rows that the sight and every filter of the scope admit, whatever their date."""
        rows = model._default_manager.all()
        return rows if self.cohorts is None else rows.filter(**{f"cohort__{lookup}": self.cohorts})

    @cached_property
    def days(self) -> range:
        """From the first session to the last, within the filter's dates."""
        days = SessionFacts.objects.order_by("created_at").values_list("day", flat=True)
        first, last, values = days.first(), days.last(), self.form.cleaned_data
        if first is None or last is None:
            return range(0)
        since, until = values["since"] or date.min, values["until"] or date.max
        return range(max(first, since.toordinal()), min(last, until.toordinal()) + 1)

    @cached_property
    def _cohort_values(self) -> dict[str, object]:
        values = self.form.cleaned_data
        return {name: getattr(values[name], "pk", values[name]) for name in COHORT_FIELDS if values[name]}

    @cached_property
    def cohorts(self) -> list[int] | None:
        """None stands for all."""
        if self._cohort_values:
            return list(self.sight.of(Cohort).filter(**self._cohort_values).values_list("pk", flat=True))
        return self.sight.cohorts if self.sight.hidden_agents else None

    def from_day(self, facts: Facts, name: str, day: date) -> Facts:
        return facts.filter(created_at__gte=midnight(day.toordinal()))

    def to_day(self, facts: Facts, name: str, day: date) -> Facts:
        return facts.filter(created_at__lt=midnight(day.toordinal() + 1))


class SessionFilter(ScopeFilter):
    """Adds queues, search, and the hidden filters through which a chart links to the sessions behind it."""

    q = filters.CharFilter(label="Search", method="search", max_length=200, widget=forms.SearchInput)
    queue = _hidden_choice(list(QUEUES.items())[1:], method="in_queue")
    started_from = MomentFilter("created_at", "gte", label="Started from")
    started_before = MomentFilter("created_at", "lt", label="Started before")
    outcome = _hidden_choice([("worked", "Task worked"), ("failed", "Task failed")], method="with_outcome")
    # For a figure that counts one status while `status` names another.
    also_status = _hidden_choice(Status.choices, field_name="status")
    quick = _hidden_choice([("yes", QUICK.label)], method="done_quickly")
    seconds = _band_filter("seconds")
    rounds = _band_filter("rounds")
    interactions = _band_filter("interactions")
    question_type = _hidden_choice([(kind, f"{in_words(kind)} answered") for kind in QUESTION_TYPES], method="of_type")
    question = KeyFilter(method="asking")
    trouble = _hidden_choice([("yes", "Went badly"), ("no", "Went smoothly")], method="read_by_another")
    answered = _hidden_choice([("yes", "Answered")], method="read_by_another")
    sign = _hidden_choice(Sign.choices, method="marked")
    key = KeyFilter(method="read_by_another")

    def search(self, facts: Facts, name: str, text: str) -> Facts:
        return facts.filter(*map(holding, terms_of(text)))

    def in_queue(self, facts: Facts, name: str, queue: str) -> Facts:
        if queue == "mine":
            mine = facts.filter(involvements__user=self.sight.user)
            return mine.alias(moment=F("involvements__created_at"), number=F("involvements__facts"))
        return facts.filter(**{_field_of(queue): queue})

    def with_outcome(self, facts: Facts, name: str, outcome: str) -> Facts:
        return facts.filter(outcome=outcome == "worked")

    def in_band(self, facts: Facts, name: str, start: str) -> Facts:
        return facts.filter(next(band for band in BANDS[name] if band.start == int(start)).of(name))

    def done_quickly(self, facts: Facts, name: str, value: str) -> Facts:
        return facts.filter(QUICK.of("seconds"))

    def of_type(self, facts: Facts, name: str, question_type: str) -> Facts:
        return facts.filter(pk__in=self._answers().values("facts"))

    def asking(self, facts: Facts, name: str, topic: int) -> Facts:
        return facts if topic == NO_TOPIC else facts.filter(pk__in=self._askings().values("facts"))

    def marked(self, facts: Facts, name: str, sign: str) -> Facts:
        return facts.filter(pk__in=self.marks().values("facts"))

    def read_by_another(self, facts: Facts, name: str, value: object) -> Facts:
        return facts

    def marks(self) -> QuerySet[Mark]:
        values = self.form.cleaned_data
        wanted = {"sign": values.get("sign"), "topic": values.get("question"), "key": values.get("key")}
        return self.sight.of(Mark).filter(**{name: value for name, value in wanted.items() if value is not None})

    def shortlists(self) -> dict[str, Shortlist]:
        """By name, for each filter that has an index of its own. `sessions` is right without them, but may be slow."""
        if not self.is_valid():
            return {}
        values, found = self.form.cleaned_data, dict[str, Shortlist]()
        if terms := terms_of(values["q"]):
            found["q"] = partial(matches, terms, self._filter_tokens())
        rows = {"sign": self.marks, "question": self._askings, "question_type": self._answers}
        found |= {name: partial(self._begun, rows[name]()) for name in rows if values[name]}
        return found | {"queue": self._mine} if found and values["queue"] == "mine" else found

    def _askings(self) -> QuerySet[QuestionFacts]:
        values = self.form.cleaned_data
        askings = self.sight.of(QuestionFacts).filter(topic=values["question"])
        if values.get("answered"):
            askings = askings.filter(answered=1)
        return askings.filter(troubled=int(values["trouble"] == "yes")) if values.get("trouble") else askings

    def _answers(self) -> QuerySet[QuestionFacts]:
        return self.sight.of(QuestionFacts).filter(question_type=self.form.cleaned_data["question_type"], answered=1)

    def _begun(self, rows: QuerySet, days: range) -> QuerySet:
        rows = rows.filter(cohort__among=self.cohorts) if self._cohort_values else rows
        return rows.filter(day__gte=days.start, day__lt=days.stop).values_list("facts", flat=True)

    def _mine(self, days: range) -> QuerySet:
        start, stop = midnight(days.start), midnight(days.stop)
        mine = Involvement.objects.filter(user=self.sight.user, created_at__gte=start, created_at__lt=stop)
        return mine.values_list("facts", flat=True)

    def _filter_tokens(self) -> list[list[int]]:
        wanted = [(name, [value]) for name, value in self._cohort_values.items()]
        if (queue := self.form.cleaned_data["queue"]) and queue != "mine":
            wanted.append((_field_of(queue), [queue]))
        if self.sight.hidden_agents:
            wanted.append(("agent", list(self.sight.of(Agent).values_list("pk", flat=True))))
        return [[filter_token(name, value) for value in values] for name, values in wanted]


def _in_time(facts: Facts) -> Facts:
    return facts.alias(moment=F("created_at"), number=F("id"))


def _field_of(queue: str) -> str:
    return "status" if queue == Status.UNRESOLVED else "review"
