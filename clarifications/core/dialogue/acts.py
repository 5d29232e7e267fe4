"""What a message does. One message can do several of these."""

from dataclasses import dataclass

from ..answers import Answer
from ..questions import Question
from ..resolution import Resolution

_GUESSES = {"other", "description", "leaning"}


@dataclass(frozen=True)
class Give:
    """An attempt at one question, which may have failed to resolve."""

    question: Question
    resolution: Resolution

    @property
    def answer(self) -> Answer | None:
        """The answer, even if it still waits for details or a confirmation."""
        return self.resolution.answer or self.resolution.pending

    @property
    def is_usable(self) -> bool:
        return self.answer is not None

    @property
    def is_unrelated(self) -> bool:
        """Nothing in the words points to this question. At most there is a guess."""
        resolution = self.resolution
        is_guess = resolution.proposal and resolution.method in _GUESSES
        return bool(is_guess) or (resolution.reason == "no_match" and not resolution.is_attempt)


@dataclass(frozen=True)
class Unplaced:
    """A value that could be meant for any of these questions."""

    value: str
    questions: list[Question]


@dataclass(frozen=True)
class Unused:
    """Words that went into no answer. The respondent is told."""

    text: str
    # They may have been meant as an answer, so they hold completion back.
    matters: bool = True


@dataclass(frozen=True)
class Reopen:
    question: Question


@dataclass(frozen=True)
class Ask:
    text: str
    question: Question | None


@dataclass(frozen=True)
class SideRequest:
    text: str


@dataclass(frozen=True)
class Acknowledge:
    pass


@dataclass(frozen=True)
class Pause:
    """As in "Hold on" or "Let me think"."""

    # As with "Cancel", which could also be the label wanted for a button.
    could_be_an_answer: bool = False


@dataclass(frozen=True)
class Accept:
    """Yes to the closing summary."""


@dataclass(frozen=True)
class Reject:
    """No to whatever was put to the respondent last."""


@dataclass(frozen=True)
class Dismiss:
    """No to a proposal."""

    question: Question


Act = Give | Unplaced | Unused | Reopen | Ask | SideRequest | Acknowledge | Pause | Accept | Reject | Dismiss
