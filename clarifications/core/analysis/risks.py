"""Whether a text asks for something destructive, by its commands or by its words, and what could then be lost."""

import re
from functools import lru_cache

from ..faults import quoted
from ..language.words import safety as english
from ..shell import Effect, commands_in, effect_of, effects, programs
from .dangers import UNFAMILIAR, dangers_in, pattern

MOST_COMMANDS = 50


@lru_cache(maxsize=16)
def risk_of(text: str, familiar: frozenset[str] = frozenset()) -> str | None:
    """What could be lost by doing what the text says, or None. `familiar` words are those that a playbook knows."""
    text = re.sub(r"[^\S\n]+", " ", text.replace("’", "'"))
    if not pattern(english.RUNS_IT).search(text.lower()):
        text = pattern(f"(?i){english.ABOUT_A_COMMAND}").sub("", text)
    effect = effect_in(text, familiar)
    if effect and effect.risk != programs.UNKNOWN:
        return effect.stated
    risk, verbs = dangers_in(text.lower())
    unknown = (UNFAMILIAR.format(verb=quoted(verb)) for verb in verbs if verb not in familiar)
    risk = risk or next(unknown, effect.risk if effect else None)
    if risk == programs.DELETES:
        reaches = {english.WHOLE_SYSTEM: effects.WHOLE_SYSTEM, english.WHOLE_HOME: effects.WHOLE_HOME}
        warning = next((warning for place, warning in reaches.items() if pattern(place).search(text.lower())), None)
        return Effect(risk, warning).stated
    return risk


def effect_in(text: str, familiar: frozenset[str] = frozenset()) -> Effect | None:
    """Of the commands in a text. One that it only names counts if it is known to do harm."""
    unknown = None
    for number, (command, is_given) in enumerate(commands_in(text)):
        if number == MOST_COMMANDS:
            return Effect(programs.UNKNOWN)
        # What a playbook has read in full, such as "mkdir logs", is judged by that playbook's own command.
        is_read = familiar and all(word in familiar or not word.strip("_") for word in command.lower().split())
        if not is_read and (effect := effect_of(command)):
            if effect.risk not in {programs.UNKNOWN, programs.WRITES}:
                return effect
            unknown = unknown or (effect if is_given else None)
    return unknown
