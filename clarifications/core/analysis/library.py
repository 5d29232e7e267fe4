"""The playbooks that a session can get, and how well each fits a request."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from ..language import Encoder
from ..language.words.tasks import UNCOVERED
from ..playbooks import Playbook, is_pattern, spelt_out
from .likeness import Fit, Likeness, Scale
from .matches import Match, PhraseIndex, match_of

SHELL_DOMAIN = "shell"


@dataclass(frozen=True)
class Score:
    playbook: Playbook
    value: float
    fit: Fit
    is_own: bool


class Library:
    """An index of playbooks. It is immutable, so threads can share it. `own` has the slugs that an admin created."""

    def __init__(
        self, playbooks: Iterable[Playbook], encoder: Encoder | None = None, own: Collection[str] = ()
    ) -> None:
        self._playbooks = {book.slug: book for book in sorted(playbooks, key=lambda book: book.slug)}
        self._encoder = encoder
        self.own = frozenset(own) & self._playbooks.keys()

    @property
    def has_encoder(self) -> bool:
        return self._encoder is not None

    @property
    def scale(self) -> Scale:
        return self._likeness.scale

    def get(self, slug: str) -> Playbook | None:
        return self._playbooks.get(slug)

    def in_domain(self, domain: str) -> list[Playbook]:
        return [playbook for playbook in self._playbooks.values() if is_in_domain(playbook, domain)]

    def is_shell_task(self, playbook: Playbook) -> bool:
        """Whether it is one of the bundled shell playbooks, which only their own phrases can choose."""
        return playbook.domain == SHELL_DOMAIN and playbook.slug not in self.own

    def match(self, slug: str, request: str) -> Match:
        return match_of(self._playbooks[slug], request)

    def matches(self, request: str) -> list[Match]:
        """The playbooks whose phrases share words with the request, best first."""
        return self._phrases.matches(request)

    def scores(self, request: str, domain: str | None = None, matches: Iterable[Match] | None = None) -> list[Score]:
        """Best first. A playbook is at least firm if the request has all the words of one of its phrases."""
        scale, likeness = self.scale, self._likeness.of(request)
        values = dict(zip(self._playbooks, likeness, strict=False))
        uncovered = max(likeness[len(values) :])
        for slug, value in values.items():
            if slug not in self.own and value < uncovered + scale.margin:
                # The request is about as near to a task that no playbook covers, so cap the score below a firm match.
                values[slug] = min(value, (scale.near if value < uncovered else scale.firm) - 0.01)
        for match in self.matches(request) if matches is None else matches:
            if match.is_firm and not self.is_shell_task(match.playbook):
                slug = match.playbook.slug
                values[slug] = max(values[slug], scale.firm + scale.margin * (1 + match.coverage / 2))
        found = [
            Score(playbook, value, scale.fit(value), slug in self.own)
            for slug, playbook in self._playbooks.items()
            if (value := values[slug]) > 0 and is_in_domain(playbook, domain)
        ]
        return sorted(found, key=lambda score: -score.value)

    @cached_property
    def _phrases(self) -> PhraseIndex:
        return PhraseIndex(
            book
            for book in self._playbooks.values()
            if book.gives_commands or book.slug in self.own or any(map(is_pattern, book.examples))
        )

    @cached_property
    def _likeness(self) -> Likeness:
        return Likeness(self.sentences, self._encoder)

    @property
    def sentences(self) -> list[tuple[str, ...]]:
        """What a request is compared with: a group for each playbook, and then the tasks that none covers."""
        return [*map(self._sentences, self._playbooks.values()), *UNCOVERED]

    def _sentences(self, playbook: Playbook) -> tuple[str, ...]:
        # Shell tasks are chosen by their phrases. Here they only compete, and the title is enough for that.
        examples = [] if self.is_shell_task(playbook) else playbook.examples
        return playbook.title, *map(spelt_out, examples)


def is_in_domain(playbook: Playbook, domain: str | None) -> bool:
    return domain is None or (playbook.domain or "").casefold() == domain.casefold()
