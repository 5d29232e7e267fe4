"""The reply to an approval. The yes is a closed list, which no judge, typo or position adds to."""

from ...answers import Selection
from ...language import fold
from ...language.words import approvals
from ..conclusions import Conclusion, Found, failed_attempt
from ..strategy_input import Reading


def read_consent(reading: Reading) -> Conclusion | None:
    question, text = reading.question, reading.text.strip()
    decisions = question.kind.decisions
    if approvals.PLAIN_YES.fullmatch(fold(text)):
        return Found([Selection(id=decisions["yes"])], "The whole reply is a yes.", exact=True)
    refusal = approvals.REFUSAL.fullmatch(text)
    if refusal and not any(approvals.A_YES.fullmatch(clause.said) for clause in reading.clauses):
        reason = refusal["reason"] or refusal["clause"]
        return Found([Selection(id=decisions["no"], details=reason)], "The reply opens with a no.", exact=True)
    if refusal or (reading.side and reading.side.is_yes and not reading.asks):
        return failed_attempt(question, "That is not a plain yes or no, so nothing is approved.")
    return None
