"""The parts of a request that only say why it is made: "The fan is loud, what is using the CPU?"."""

import re
from collections.abc import Iterator

from ..language import read_clauses, read_words
from ..playbooks import Sentence

_LINK = re.compile(r"(?:(?:and|but|so|now)[ ](?!(?:that[ ])?(?:i|we)[ ]can))*")
# Where one clause turns from the reason to the request, or back: "before I start a VM | I want to know…".
_TURN = re.compile(
    r"(?:(?<= asked for)|(?<= needs)|(?<= wants)) (?=my |our )| (?=before (?:i|we) |(?:i|we) (?:want|need) )"
)
_STATEMENT = re.compile(
    r"""(?:(?:so[ ](?:that[ ])?|before[ ]|after[ ]|since[ ])?(?:i|we)(?:'?(?:m|ve|re)|[ ](?!want|need|would|like))
         | because[ ] | too[ ](?:many|much|big)[ ]
         | (?:just[ ])?(?:got|getting|forgot|lost|made|bought|ran|about[ ]to)[ ]
         | (?:just[ ]\w+ed|(?!sorted|ordered|named|called|modified|changed|created|owned|grouped|numbered)\w{3,}ed
            |(?:running|trying|working|debugging|cleaning|looks|back[ ]from|just[ ]back))[ ]
         | (?:it|that|there|something|someone|everything)(?:'s|[ ](?:is|was|keeps|seems|says|\w+ed))\b
         | (?:(?:my|our|the|this|some|an?)[ ](?:\S+[ ]){1,4}?|(?!wh|how|i[ ]|we[ ])\S+[ ])
           (?:is|are|was|were|has|feels?|keeps?|seems?|says|looks|wants|needs|takes|won't|isn't|doesn't|just[ ]\w+ed
              |broke|failed|crashed|died|asked|sent|gave|told)\b
         | quick[ ]question | (?:just[ ])?curious | out[ ]of[ ]curiosity | sorry | (?:dumb|silly|stupid)[ ]question)""",
    re.VERBOSE,
)
# A clause that gives a purpose. The excluded verbs would continue the request: "list the files, sorting by age".
_PURPOSE = re.compile(
    r"""(?:i|we)(?:[ ]want|[ ]need|'d[ ]like)[ ](?:it[ ]|to[ ](?!see|know|find|list|have))
      | (?!us|includ|exclud|ignor|skipp|omitt|start|beginn|search|look|keep|leav|sort)\w{3,}ing[ ](?:an?|up)[ ]""",
    re.VERBOSE,
)
# A statement with one of these words may narrow the task, so it is not treated as background.
_NARROWS = re.compile(
    r"\b(?:only|except|should|must|they|those|ones|care|interested|prefer|mean|meant|instead|rather|each|than"
    r"|(?:not|n't) (?:want|need)|(?:really|also|just|do|still) (?:want|need))\b|n't (?:want|need)\b"
)


def background(sentence: Sentence) -> list[range]:
    """Where in the text such clauses are. A request that is nothing else has none."""
    text = _without_values(sentence).lower().replace("’", "'")
    clauses = list(_clauses(text))
    found = [
        clause for clause in clauses if _is_background(text[clause.start : clause.stop], is_last=clause is clauses[-1])
    ]
    rest = (token for token in sentence.tokens if not any(token.start in clause for clause in found))
    return found if any(not token.is_light for token in rest) else []


def _without_values(sentence: Sentence) -> str:
    """The punctuation in a quotation or a path ends no clause."""
    text = list(sentence.text)
    for token in sentence.tokens:
        if token.kind != "word":
            text[token.start : token.end] = "x" * (token.end - token.start)
    # Lowering "İ" makes two characters of it, which would shift every position after it.
    return "".join(text).replace("İ", "I")


def _clauses(text: str) -> Iterator[range]:
    for clause in read_clauses(text, read_words(text)):
        link = _LINK.match(text, clause.start, clause.end)
        start = link.end() if link else clause.start
        if turn := _TURN.search(text, start, clause.end):
            yield range(start, turn.start())
        yield range(turn.end() if turn else start, clause.end)


def _is_background(clause: str, *, is_last: bool) -> bool:
    is_told = _STATEMENT.match(clause) or (_PURPOSE.match(clause) and not is_last)
    return bool(is_told) and not _NARROWS.search(clause)
