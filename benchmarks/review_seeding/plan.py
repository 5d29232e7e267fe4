"""What sets each copy apart: its original, agent, time, assignee and words, and the keys that follow from those."""

import re
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

from django.contrib.auth.models import Group, User
from django.utils import timezone

from accounts import roles
from accounts.models import Team
from clarifications.models import Agent, Status
from reviews.facts import cohort_of, day_of, gist, key_of
from reviews.models import SessionFacts
from reviews.search_tokens import filter_tokens, id_token, text_tokens

from . import prose
from .originals import BLANKS, SUBJECT, TYPED, WORDINGS

AGENTS, TEAMS, PEOPLE = 40, 8, 50
PLAYBOOKS_OF_AN_AGENT = 4
ASSIGNED = 0.3
LEFT_OPEN, OPEN_AMONG, OPEN_FOR_DAYS = 0.1, 8200, 30
"""Of the newest sessions. So an inbox shows as many rows at a million as at a tenth of that."""
SWAPS = 3
NO_KEY = -1
_WRITERS = {SUBJECT: prose.subject, TYPED: prose.typed, **dict.fromkeys(WORDINGS, prose.wording)}
_BLANK = re.compile("|".join(BLANKS))

COLUMNS = {
    **dict.fromkeys(("n", "original", "agent", "cohort", "holder", "team"), "bigint"),
    **{f"{name}{swap}": "bigint" for swap in range(SWAPS) for name in ("old", "new", "is_one_off")},
    **dict.fromkeys(("shift", "day", "is_open"), "integer"),
    **dict.fromkeys(("session", "assignees", *(f"blank{number}" for number in range(len(BLANKS))), "text"), "text"),
}


@dataclass(frozen=True)
class Organisation:
    """Agents, teams and people come busiest first. Team n owns agents n, n + TEAMS and so on."""

    agents: list[Agent]
    teams: list[Team]
    people: list[User]


def found_organisation() -> Organisation:
    teams = [Team.objects.create(slug=f"team-{number}", name=f"Team {number}") for number in range(TEAMS)]
    agents = [Agent.objects.create(name=f"Agent {number}", team=teams[number % TEAMS]) for number in range(AGENTS)]
    people = [User.objects.create_user(f"person-{number}") for number in range(PEOPLE)]
    Group.objects.get(name=roles.ANALYST).user_set.set(people)
    for number, team in enumerate(teams):
        team.members.set(people[number::TEAMS])
    return Organisation(agents, teams, people)


@lru_cache(100_000)
def _tokens_in(text: str) -> frozenset[str]:
    return frozenset(map(str, text_tokens(text)))


@lru_cache(100_000)
def _key(agent: int | None, text: str, question_type: str = "") -> int:
    return key_of(agent, gist(text), question_type) if agent else key_of(gist(text))


class Original:
    """What is the same in every copy is worked out once."""

    def __init__(self, facts: SessionFacts) -> None:
        self.facts, self.text = facts, facts.search.text
        self.tokens = _tokens_in(_BLANK.sub("\n", self.text))
        self.array = ",".join(self.tokens)
        # With the end of the word before and the start of the word after, for their joints.
        self.blanks = re.findall(rf"(\S{{1,2}} |)({_BLANK.pattern})(?=(\S* ?\S{{0,2}}))", self.text)
        self.own_questions = list(
            facts.questions.filter(row__question__in=WORDINGS).values_list("topic", "row__question", "question_type")
        )

    def swaps(self, agent: int, words: dict[str, str]) -> list[int]:
        """Each key that comes from a blank, the key that takes its place, and whether its text occurs only once."""
        keys = [_key(None, TYPED), _key(None, words[TYPED]), prose.is_one_off(words[TYPED])] if TYPED in words else []
        for topic, blank, question_type in self.own_questions:
            keys += [topic, _key(agent, words[blank], question_type), prose.is_one_off(words[blank])]
        return [*map(int, keys), *[NO_KEY] * (3 * SWAPS - len(keys))]

    def searched(self, words: dict[str, str], tokens: set[str]) -> tuple[str, str]:
        text = self.text
        for before, blank, after in self.blanks:
            text = text.replace(blank, folded := words[blank].lower())
            parts = f"{before}{folded}{after}".split()
            tokens.update(*map(_tokens_in, parts + [f"{a[-2:]} {b[:2]}" for a, b in pairwise(parts)]))
        return text, f"{{{self.array},{','.join(tokens - self.tokens)}}}"


class Plan:
    def __init__(self, organisation: Organisation, chance: Random) -> None:
        self.organisation, self.chance = organisation, chance
        self.by_playbook: dict[str, list[Original]] = defaultdict(list)
        for facts in SessionFacts.objects.order_by("session__request", "seconds", "status"):
            self.by_playbook["open" if facts.status == Status.OPEN else facts.playbook].append(Original(facts))
        [self.still_open], slugs = self.by_playbook.pop("open"), sorted(self.by_playbook.keys() - {""})
        # Half of an agent's sessions ask questions of its own.
        self.habits = {
            agent.pk: [*chance.sample(slugs, PLAYBOOKS_OF_AN_AGENT), *[""] * PLAYBOOKS_OF_AN_AGENT]
            for agent in organisation.agents
        }
        self.cohorts: dict[int, SessionFacts] = {}
        self._filed_under = cache(self._file_under)

    def rows(self, count: int, days: int) -> Iterator[tuple[object, ...]]:
        """Oldest first: the values of `COLUMNS`, then the search tokens without those of the day."""
        chance, yesterday = self.chance, timezone.now() - timedelta(days=1)
        for n in range(1, count + 1):
            age = days * (count - n) / count
            agent = self.organisation.agents[prose.skewed(chance, AGENTS)].pk
            is_open = count - n < OPEN_AMONG and age < OPEN_FOR_DAYS and chance.random() < LEFT_OPEN
            original = (
                self.still_open if is_open else chance.choice(self.by_playbook[chance.choice(self.habits[agent])])
            )
            cohort, filters = self._filed_under(original, agent)
            start, session = original.facts.created_at, f"{chance.getrandbits(120):030x}"
            shift = int((yesterday - timedelta(days=age) - start).total_seconds())
            day = day_of(start + timedelta(seconds=shift))
            words = {blank: _WRITERS[blank](chance) for _, blank, _ in original.blanks}
            holder, team, assignees = self._assignee()
            yield (
                *(n, original.facts.pk, agent, cohort, holder, team, *original.swaps(agent, words)),
                *(shift, day, int(is_open), session, assignees, *(words.get(blank, "") for blank in BLANKS)),
                *original.searched(words, {*filters, str(id_token(session))}),
            )

    def _file_under(self, original: Original, agent: int) -> tuple[int, list[str]]:
        facts = copy(original.facts)
        facts.agent_id = agent
        facts.cohort = cohort_of(facts)
        self.cohorts[facts.cohort] = facts
        return facts.cohort, list(map(str, filter_tokens(facts)))

    def _assignee(self) -> tuple[int | None, int | None, str]:
        if (draw := self.chance.random()) > ASSIGNED:
            return None, None, "[]"
        if draw > ASSIGNED / 2:
            team = self.organisation.teams[prose.skewed(self.chance, TEAMS)]
            return None, team.pk, f'["team:{team.slug}"]'
        person = self.organisation.people[prose.skewed(self.chance, PEOPLE)]
        return person.pk, None, f'["{person.username}"]'
