"""Whether a text asks for something destructive, and what could then be lost."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..faults import quoted
from . import dangers, exposures, losses
from .unfamiliar import unfamiliar_verbs

_REACH = 7

_CLAUSE_END = re.compile(r"[;!?\n]|[.:,](?:\s|$)")
_WORD = re.compile(r"[\w~/*.:'-]+")
_AGAIN = re.compile(r"\bre-(?=create|build|init|seed)")
_JOINING_HYPHEN = re.compile(r"\b(force|hard|auto|mass|bulk|re|shut|power|zero|wipe|\w+(?=-all\b))-")
_NOT_ASKED = re.compile(
    r"""(?:\b(?<!why[ ])(?:not|never|without|
           don'?t|doesn'?t|didn'?t|won'?t|can'?t|cannot|avoid|prevent|instead[ ]of|rather[ ]than)
           (?:[ ](?:want[ ]to|actually|ever|accidentally|really|be))*
         |\b(?:when|whenever|after|before|if|while)(?:[ ](?:i|we|you|users?))?
         |\b(?:the|a|an|my|their|its|keeps|is|are|was|safe[ ]to|can[ ]be|accidentally
           |click|clicking|press|(?:grep|search)[ ]for|mentions?|contain(?:s|ing)?|last|the[ ]word))$""",
    re.VERBOSE,
)
# A question about a command asks for words, up to wherever an order could begin.
_ABOUT_A_COMMAND = re.compile(
    r"""(?:^(?:(?:please|can[ ]you|could[ ]you)[ ])?
           (?:what[ ](?:does|do)[ ](?!i\b|we\b|you\b)(?=[^,;?]*\b(?:do|mean)\b)
             |(?:what(?:'s|[ ]is)|explain)[ ]the[ ]difference[ ]between(?:[^,;?]{1,40}?[ ]and)?
             |explain[ ]what[ ](?=[^,;?]*\b(?:does|means)\b)
             |how[ ]does[ ](?!one\b|some)(?=[^,;?]*\bwork\b)
             |why[ ](?:is|are|was|did|does)[ ](?!n't|not))
         |\bthe[ ](?:help|manual|docs|documentation|man[ ]page)[ ](?:for|of)[ ](?=\S+$))
        (?:(?![,;?!:\n]|\.\s|[ ](?:then|so|please|and[ ](?!\S+\W*$)))[^\n]){0,120}""",
    re.VERBOSE | re.IGNORECASE,
)
_WANTED_DONE = re.compile(
    r"\b(?:want|need|needs|like|get|have)\b(?!.*\b(?:i|that|which|been|was|were|of|see)\b).|\bbe$"
)
_RUNS_IT = re.compile(r"(?i)(?<!don't )(?<!not )\b(?:run|do|execute|try|use) (?:it|that|this|them|both)\b|go ahead")
_POLITE_WISH = re.compile(r"\bif (?:you|we)(?: just)?$|\bif\b.* were$|\b(?:time|rather) (?:you|we)$")
_DESCRIBES_A_COMMAND = re.compile(r"^(?:\w+ly)?$|\b(?:that|which|then|and)$")
_ADJECTIVES = {"empty", "blank", "zero", "clean", "junk", "bin", "trash", "partition", "image", "flash", "scrap"}
_STARTS_AN_ORDER = re.compile(
    r"(?:^|\b(?:to|please|and|then|you|i|just|now|afterwards?|also|me|so|pls|let's|\w+ly|sudo))$"
)


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def _forms(verb: str) -> Iterator[tuple[str, str]]:
    yield verb, "base"
    yield re.sub(r"(?<=sh)$|(?<=zero)$|(?<=do)$", "e", re.sub(r"(?<![aeiou])y$", "ie", verb)) + "s", "s"
    doubles = re.search(r"^[^aeiou]*[aeiou][bdgnpt]$|format$|set$|get$|quit$", verb)
    root = verb + verb[-1] if doubles else verb.removesuffix("e")
    yield from ((f"{root}ing", "ing"), (f"{root}ed", "ed"))
    irregular = {"empty": "emptied", "overwrite": "overwritten", "throw": "thrown", "blow": "blown", "tear": "torn"}
    if verb in irregular:
        yield irregular[verb], "ed"


def _actions() -> dict[str, list[tuple[str, re.Pattern[str] | None, str]]]:
    actions = defaultdict(list)
    for verbs, target, risk in dangers.ACTIONS:
        pattern = _any(rf"(?<!\S)(?:{target})(?![\w-])") if target else None
        for verb in verbs.split():
            for word, form in _forms(verb):
                actions[word].append((form, pattern, risk))
    return dict(actions)


_ACTIONS = _actions()
_COMMANDS = [(_any(pattern), risk) for pattern, risk in dangers.COMMANDS]
_PHRASES = [(_any(pattern), risk) for pattern, risk in (*dangers.PHRASES, *losses.GOALS, *exposures.EXPOSURES)]
_ACCESS, _WHOLESALE = _any(dangers.ACCESS), _any(dangers.WHOLESALE)
_HARMLESS = _any(
    rf"""(?:(?:{dangers.HARMLESS_MODIFIERS})[ ]){{0,4}}?(?:{dangers.HARMLESS_OBJECTS})
         (?:$|[ ](?:from|in|on|at|of|to|for|while|and|with|that|without)\b)"""
)
_NOUN = _any(rf"(?:{dangers.NOUN_SIGNS})(?!\S)")


def risk_of(text: str, familiar: Container[str] = ()) -> str | None:
    """What could be lost by doing what the text says, or None. `familiar` words are those that a playbook knows."""
    text = re.sub(r"[^\S\n]+", " ", text.replace("’", "'"))
    if not _RUNS_IT.search(text):
        text = _ABOUT_A_COMMAND.sub("", text)
    if risk := risk_of_command(text) or next(_risks_in_english(text.lower()), None):
        return risk
    verb = next((verb for verb in unfamiliar_verbs(text.lower()) if verb not in familiar), None)
    return dangers.UNFAMILIAR.format(verb=quoted(verb)) if verb else None


def risk_of_command(text: str) -> str | None:
    return next((risk for pattern, risk in _COMMANDS if pattern.search(text)), None)


def _risks_in_english(text: str) -> Iterator[str]:
    yield from (risk for pattern, risk in _PHRASES if pattern.search(text))
    for clause in _CLAUSE_END.split(text):
        if _WHOLESALE.search(clause) and _ACCESS.search(clause):
            yield dangers.CHANGES_ACCESS
        words = _WORD.findall(_JOINING_HYPHEN.sub(r"\1 ", _AGAIN.sub("re", clause)))
        words = [_respelled(word.strip("'").removesuffix(".")) for word in words]
        for index, word in enumerate(words):
            if word in _ACTIONS:
                before, after = words[max(0, index - _REACH) : index], words[index + 1 : index + 1 + _REACH]
                yield from _risks_of_verb(word, " ".join(before), " ".join(after))


def _respelled(word: str) -> str:
    """Undoes a dropped or swapped letter. One letter for another too often gives a real word: "remote"."""
    near = process.extractOne(word, dangers.OFTEN_MISTYPED, scorer=OSA.distance, score_cutoff=1)
    if near and len(word) > 3 and word[0] == near[0][0] and word != "pure":
        return near[0] if len(word) < len(near[0]) or sorted(word) == sorted(near[0]) else word
    return word


def _risks_of_verb(word: str, before: str, after: str) -> Iterator[str]:
    for form, target, risk in _ACTIONS[word]:
        is_aimed = target is None or target.search(after) or (form in {"ed", "ing"} and target.search(before))
        if is_aimed and _is_an_order(word, form, before, after) and not _HARMLESS.match(after):
            yield risk


def _is_an_order(word: str, form: str, before: str, after: str) -> bool:
    """Tells "delete the logs" from "find deleted logs", "don't delete them" and "the delete button"."""
    if _NOUN.match(after) and before:
        return False
    if form == "base" and re.search(r"\b(?:do|run|perform|need|want) an?$", before):
        return word not in _ADJECTIVES
    if (form == "ed" and _POLITE_WISH.search(before)) or (form == "ing" and re.search(r"\b(?:need|want)s?$", before)):
        return True
    if _NOT_ASKED.search(before):
        return False
    if form == "ed":
        is_adjective = after and not re.match(
            r"(?:\w+ly|from|now|please|right|for|and|out|away|down|with|by|in)\b", after
        )
        return bool(_WANTED_DONE.search(before)) and not is_adjective
    if form == "s":
        return bool(_DESCRIBES_A_COMMAND.search(before))
    return word not in _ADJECTIVES or bool(_STARTS_AN_ORDER.search(before) and not re.match(r"files\b", after))
