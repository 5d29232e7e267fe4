"""Following one playbook: what is answered, what to ask, and the result."""

from dataclasses import replace

from ..answers import Answer, Selection
from ..descriptions import describe_answer
from ..faults import quoted
from ..findings import AmbiguityType, Analysis, Reasoning, Result
from ..playbooks import (
    LABELS,
    SHELL_QUESTION,
    PlaybookQuestion,
    Shell,
    Unsupported,
    UnusableTemplate,
    known_answers,
    path_questions,
    result_for,
    shell_named,
)
from ..questions import Choice, Question
from ..validation import check_answer, is_asked
from .exclusions import unread_exception
from .inquiry import Assessment, Inquiry, first_id, is_shrug, own_words
from .matches import Match
from .places import read_places

UNEXPRESSED = "unexpressed"
CLEAR_CONFIDENCE = 0.95
_ASKING_CONFIDENCE = 0.3
_PATH_ADVICE = "None of it was kept. Give the path itself, such as ~/Downloads, in quotes if it has spaces."

_WHICH_SHELL = PlaybookQuestion(
    id=SHELL_QUESTION,
    header="Shell",
    question="Which shell do you use?",
    question_type="choice",
    reason="The command differs from shell to shell.",
    ask="never",
    choices=[Choice(id=shell, label=label) for shell, label in LABELS.items()],
)


class Progress:
    """One playbook applied to one inquiry. `is_waived` says that its leftover words were knowingly given up."""

    def __init__(self, match: Match, inquiry: Inquiry, *, is_waived: bool = False) -> None:
        self.match, self.inquiry, self.playbook = match, inquiry, match.playbook
        self.questions = list(self.playbook.questions)
        if self.playbook.gives_commands and all(question.id != SHELL_QUESTION for question in self.questions):
            self.questions.append(_WHICH_SHELL)
        self.answers: dict[str, Answer] = {}
        self.detected: dict[str, Answer] = {}
        self.faulty: dict[str, str] = {}
        self.exception = unread_exception(self.playbook, match.sentence, match.detection, match.leftovers)
        self._gather()
        self._read_places()
        waiver = inquiry.latest(UNEXPRESSED)
        self.waiver = waiver.picks[0].id if waiver and waiver.picks else "drop" if is_waived else None

    def _gather(self) -> None:
        """An answer in the session outranks `known`, which outranks the request."""
        stated = {**self.match.detection.answers, **known_answers(self.playbook, self.inquiry.known), **self._shell()}
        for question in self.questions:
            if not is_asked(question, self.answers):
                continue
            if (given := self.inquiry.latest(question.id)) is not None:
                if is_shrug(own_words(given)):
                    self.faulty |= {question.id: "The last answer did not say."} if question.required else {}
                elif given.is_empty or not check_answer(question, given):
                    self.answers[question.id] = given
            elif answer := stated.get(question.id):
                self.answers[question.id] = self.detected[question.id] = answer
            elif question.id in stated:
                self.faulty[question.id] = f"{quoted(self.inquiry.known[question.id])} is not a possible answer."

    def _read_places(self) -> None:
        """A typed answer is words, not yet a path: "my Downloads folder", "/tmp/logs, but keep the PDFs"."""
        paths = path_questions(self.playbook)
        for question in self.questions:
            answer, stated = self.answers.get(question.id), self.match.detection.answers.get(question.id)
            if question.id not in paths or not answer or own_words(answer) in {"", own_words(stated)}:
                continue
            places = read_places(self.playbook, question, own_words(answer))
            self.exception = self.exception or places.exception
            for question_id, condition in places.conditions.items():
                self._add_condition(question_id, condition, answer)
            if places.paths:
                self.answers[question.id] = places.answer_like(answer)
            else:
                del self.answers[question.id]
                self.detected.pop(question.id, None)
                self.faulty[question.id] = f"{quoted(own_words(answer))} could not be read as a path. {_PATH_ADVICE}"

    def _add_condition(self, question_id: str, condition: Answer, source: Answer) -> None:
        earlier = self.answers.get(question_id)
        asked = [question.id for question in self.inquiry.questions]
        later = asked[asked.index(source.question_id) :] if source.question_id in asked else []
        if earlier is None or earlier.is_empty:
            self.answers[question_id] = self.detected[question_id] = condition
        elif (earlier.text, earlier.picks) != (condition.text, condition.picks):
            # A detected answer that the respondent saw and changed stands. Any other conflict stops the command.
            was_shown = question_id not in self.match.detection.answers and question_id in map(first_id, later)
            was_asked = any(q.id == question_id and q.ask != "never" for q in self.questions)
            self.exception = self.exception or ("" if was_shown and not was_asked else quoted(own_words(source)))

    def _shell(self) -> dict[str, Answer | None]:
        named = self.inquiry.known.get(SHELL_QUESTION)
        if not self.playbook.gives_commands or not (named or self.match.shell):
            return {}
        shell = shell_named(named) if named else self.match.shell
        question = next(question for question in self.questions if question.id == SHELL_QUESTION)
        if shell is None or shell not in question.choices_by_id:
            return {SHELL_QUESTION: None} if named else {}
        return {SHELL_QUESTION: Answer(question_id=SHELL_QUESTION, selection=Selection(id=shell))}

    @property
    def shell(self) -> Shell | None:
        answer = self.answers.get(SHELL_QUESTION) if self.playbook.gives_commands else None
        return shell_named(answer.picks[0].id) if answer and answer.picks else None

    @property
    def is_vague(self) -> bool:
        """Whether nothing at all is known yet, apart from the shell."""
        return not self.answers.keys() - {SHELL_QUESTION}

    def assessment(self) -> Assessment:
        unexpressed = self.exception or self.match.unexpressed
        if self.exception or (unexpressed and self.waiver == "keep"):
            return self._unresolved(
                f"No playbook can express {unexpressed}, and a command that ignored it would be wrong."
            )
        missing = self._missing()
        if unexpressed and self.waiver is None:
            return self._ask_about_leftovers(missing)
        if missing:
            return self._ask(missing)
        try:
            result = result_for(self.playbook, self.answers, self.shell)
        except UnusableTemplate as unusable:
            return self._ask_again(unusable)
        except Unsupported as reason:
            return self._unresolved(str(reason))
        if result is None and self.playbook.gives_commands:
            shell = LABELS[self.shell] if self.shell else "a POSIX shell"
            return self._unresolved(f"The playbook has no command for {shell} that does all of this. {self._summary()}")
        return self._complete(result)

    def _missing(self) -> list[Question]:
        """Optional questions come along with required ones, but never cause a round."""
        missing: dict[str, Question] = {}
        is_needed = False
        for question in self.questions:
            parent = question.depends_on.question_id if question.depends_on else None
            if question.id in self.answers or not (is_asked(question, self.answers) or parent in missing):
                continue
            if fault := self.faulty.get(question.id):
                missing[question.id] = question.plain().changed(reason=fault)
            elif self.match.needs(question) or (question.ask == "when_vague" and self.is_vague):
                missing[question.id] = question.plain()
            else:
                continue
            is_needed |= question.required or question.id in self.faulty
        is_named = self.inquiry.playbook is not None and self.inquiry.round == 0
        return list(missing.values()) if is_needed or is_named else []

    def _ask_again(self, unusable: UnusableTemplate) -> Assessment:
        question = next((question for question in self.questions if question.id == unusable.question_id), None)
        if question is None:
            return self._unresolved(f"The result cannot be written: it needs {unusable.needed}.")
        self.detected.pop(question.id, None)
        self.answers.pop(question.id, None)
        return self._ask([question.plain().changed(reason=f"The result needs {unusable.needed}.", required=True)])

    def _ask_about_leftovers(self, missing: list[Question]) -> Assessment:
        is_condition = self.match.has_stray_condition or not missing
        choices = [
            Choice(id="keep", label="Yes, it matters", description="You get no command that ignores it."),
            Choice(id="drop", label="No, go on without it", description=f"The task is just: {self.playbook.title}."),
        ]
        question = Question(
            id=UNEXPRESSED,
            header="Not covered",
            question=f"I have no way to express {self.match.unexpressed} in this command. Does that part matter?",
            question_type="choice",
            reason="A command that ignored part of your request could do the wrong thing.",
            choices=choices if is_condition else choices[::-1],
        )
        assessment = self._ask([*missing, question])
        analysis = assessment.analysis if missing else assessment.analysis.model_copy(update={"source": "fallback"})
        return replace(assessment, analysis=analysis, model_may_help=is_condition)

    def _ask(self, missing: list[Question]) -> Assessment:
        known = len(self.answers) / (len(self.answers) + len(missing))
        ambiguity = self.playbook.ambiguity
        if [question.id for question in missing] == [SHELL_QUESTION]:
            ambiguity = "platform_ambiguous"
        elif ambiguity == "platform_ambiguous" and self.shell:
            ambiguity = "missing_context"
        analysis = self._analysis(_ASKING_CONFIDENCE * (1 + known), ambiguity, missing)
        return self._assessment(Assessment("ask", analysis), missing)

    def _complete(self, result: Result | None) -> Assessment:
        if result and self.playbook.gives_commands:
            notes = [
                result.explanation,
                "" if self.shell else "A POSIX shell such as bash or zsh is assumed.",
                f"As you chose, it leaves out {self.match.unexpressed}." if self.match.unexpressed else "",
                f"{self.match.background} is taken as background only." if self.match.set_aside else "",
            ]
            result = result.model_copy(update={"explanation": " ".join(filter(None, notes))})
        confidence = 1.0 if self.inquiry.round or self.inquiry.playbook else CLEAR_CONFIDENCE
        return self._assessment(Assessment("complete", self._analysis(confidence, "none", []), result=result), [])

    def _unresolved(self, reason: str) -> Assessment:
        analysis = self._analysis(_ASKING_CONFIDENCE, "missing_context", [])
        reasoning = analysis.reasoning.model_copy(update={"what_is_unclear": [reason], "knowledge_gap": reason})
        analysis = analysis.model_copy(update={"reasoning": reasoning})
        return self._assessment(Assessment("unresolved", analysis, reason=reason, model_may_help=True), [])

    def _assessment(self, assessment: Assessment, missing: list[Question]) -> Assessment:
        """Add the playbook's part: the new questions in its own order, with what was detected among them."""
        shown = {
            question.id: question.plain().changed(required=False)
            if question.ask != "when_missing"
            else question.plain()
            for question in self.questions
            if question.id in self.detected
        } | {question.id: question for question in missing}
        order = {question.id: position for position, question in enumerate(self.questions)}
        ordered = sorted(shown.values(), key=lambda question: order.get(question.id, len(order)))
        questions = self.inquiry.with_new_ids(ordered)
        detected = {
            new.id: self.detected[old.id].model_copy(update={"question_id": new.id})
            for old, new in zip(ordered, questions, strict=True)
            if old.id in self.detected
        }
        glossary = dict(self.playbook.glossary)
        return replace(
            assessment, playbook=self.playbook.slug, questions=questions, detected=detected, glossary=glossary
        )

    def _analysis(self, confidence: float, ambiguity: AmbiguityType, missing: list[Question]) -> Analysis:
        unstated = [question for question in missing if question.id != UNEXPRESSED]
        unclear = [question.question for question in unstated]
        gaps = [_gap(unstated)] if unstated else []
        if len(unstated) < len(missing):
            unclear.append(f"Does {self.match.unexpressed} matter?")
            gaps.append(f"The command cannot express {self.match.unexpressed}.")
        reasoning = Reasoning(
            what_i_understood=self._summary(),
            what_is_unclear=unclear,
            ambiguity_type=ambiguity,
            knowledge_gap=" ".join(gaps) or None,
        )
        return Analysis(
            understood=ambiguity == "none" and not missing,
            confidence=round(confidence, 2),
            reasoning=reasoning,
            platform_detected=self.shell,
            source="playbook",
            playbook=self.playbook.slug,
        )

    def _summary(self) -> str:
        facts = [
            f"{question.header or question.id}: {', '.join(describe_answer(question, answer)[:200].splitlines())}"
            for question in self.questions
            if (answer := self.answers.get(question.id)) and not answer.is_empty
        ]
        return f"{self.playbook.title}." + (f" {'; '.join(facts)}" if facts else "")


def _gap(unstated: list[Question]) -> str:
    """Why the request is not enough. Only the first question's reason is given, as the rest show their own."""
    return " ".join(filter(None, ["The request does not say.", unstated[0].reason]))
