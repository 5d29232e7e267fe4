"""Orders to do something unfamiliar to something valuable.

No list of destructive verbs is ever complete, so here the burden is reversed: a verb aimed at data, a machine or an
account has to be known to be harmless.
"""

import re
from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..playbooks.words import stem
from . import dangers
from .harmless_verbs import HARMLESS_VERBS

_NOT_VERBS = """
    about above across after against all along also am among and are around as at because before behind below beneath
    besides between both but by can could despite did do does during each either even except for from had half has
    hello hey hi how if in inside into is just may maybe might most must near neither no nor not now of off ok okay on
    once only onto or otherwise out outside over per please shall should since so some sometimes than thanks that then
    though through throughout to today towards under unless until up upon via was were what when whenever where whether
    which while who whose why will with within without would yes yesterday
"""
_SHORTEST_SLIP = 6


def _root(word: str) -> str:
    return stem(re.sub(r"is(e|es|ing)$", r"iz\1", word))


_FAMILIAR = frozenset(map(_root, HARMLESS_VERBS)) | frozenset(_NOT_VERBS.split())
_ORDER = re.compile(
    rf"""(?:(?P<opening>^)|[,;:.!?][ ]|\b(?:please|pls|kindly|then|and|just|now|let's
           |(?:can|could|would|will)[ ](?:you|u|i|we)
           |(?:do|should)[ ](?:i|we)|(?:want|need|like|how|way|time|you|going)[ ]to|help[ ]me|mind)[ ])
        (?=(?:\w+ly[ ])?(?P<verb>[a-z]+(?:-[a-z]+){{0,3}}|\d\d)(?<!ed)(?<!ly)[ ]
           (?:(?:up|out|off|down|away|over)[ ])?
           (?:(?:everything|everyone|everybody|it[ ]all|them[ ]all|the[ ]lot|prod|production|[~/]\S*)
             |(?(opening)(?:it|them)$|(?!))
             |(?:the|my|our|all|every|this|that|these|those|his|her|their|old)[ ]
              (?:(?!(?:of|in|on|to|for|with|and|is|are)[ ])\S+[ ]|of[ ]){{0,3}}?(?:{dangers.VALUABLES}))
           (?:$|[,;:.!?]|[ ](?:\w+ly|and|then|in|on|at|from|for|to|under|that|which|now|please|before|older|so|i|we
                               |off|out|down|away|up|clean|today|tonight|except|but)\b))""",
    re.VERBOSE | re.MULTILINE,
)


def unfamiliar_verbs(text: str) -> Iterator[str]:
    """In lower-case text, the verbs that are aimed at something valuable and not known to be harmless."""
    return (order["verb"] for order in _ORDER.finditer(text) if not _is_familiar(order["verb"]))


def _is_familiar(verb: str) -> bool:
    verb = verb.rpartition("-")[2]
    if verb in _FAMILIAR or _root(verb) in _FAMILIAR:
        return True
    # Short words are all one slip from each other: "lose" and "close".
    return len(verb) >= _SHORTEST_SLIP and bool(
        process.extractOne(verb, HARMLESS_VERBS, scorer=OSA.distance, score_cutoff=1)
    )
