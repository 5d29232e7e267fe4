"""The words that approve an action, refuse one, or put choices in order."""

import re

from . import phrase, word_set

_YES = (
    r"yes|y|yeah|yep|yup|ok|okay|sure|absolutely|of course|(?:i )?approve(?: it| this)?|approved|confirm(?:ed)?"
    r"|go ahead|go for it|proceed|do it|please do|lgtm|looks good(?: to me)?|[👍✅][🏻-🏿]?"
)
_WITH_A_YES = rf"{_YES}|please|thanks|thank you|(?:run|send) it"
# On folded text with its punctuation, since "yes?" and "yes..." are no plain yes.
PLAIN_YES = re.compile(rf"(?:please )?(?:{_YES})(?:[,.!]? ?(?<!\w)(?:{_WITH_A_YES})){{0,4}}(?:\.|!{{1,5}})?")
A_YES = phrase(_YES, "fine|wait|hang on|hold on|kidding|joking")
_NO = (
    r"no(?: way| thanks| thank you)?|nope|nah|n|(?:absolutely|definitely|certainly) not|not approved"
    r"|(?:i )?(?:reject|deny|decline)(?: it| this)?|rejected|denied|declined|👎|❌"
    r"|(?:please )?(?:do not|don['’]?t)(?: (?:do|run|send|approve) (?:it|this|that)| approve| proceed)?"
)
# On text as it was typed. "No problem" is no refusal, so a reason is set off, or opens like a sentence.
REFUSAL = re.compile(
    rf"(?is)(?:(?:sorry|hmm|um)[,.]? )?(?:{_NO})(?:[,.!]? (?:{_NO})(?=[,.!]|$)){{0,3}}"
    r"(?:[.!\s]*|(?: ?[,.!:;\n–—]| -)[\s,.!:;–—]*+(?:- )?(?P<reason>.+)"
    r"| (?P<clause>(?:because|since|it|that|this|the|i|we|too|wrong|not)\b.+))"
)

ORDER_LINKS = word_set("""
    then and next followed by over before above ahead of > finally lastly i would say put rank ranking my order top is
    are comes come place the in that please thanks ok okay option number two three important most best for me
""")
REORDERS = phrase("not|no|never|after|behind|below|under|least|worst|lowest|reverse\\w*|<|or|tie[ds]?|equal\\w*")
