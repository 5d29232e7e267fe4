from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from clarifications.core.answers import Answer, Selection
from clarifications.core.dialogue import AskAbout, Dialogue, Edit, Explain, Say, Settle, step
from clarifications.core.dialogue.state import MOST_DEPTH
from clarifications.core.validation import check_answer, is_asked, validate_submission
from tests.core.dialogue.support import PROJECT, Conversation

IDS = [question["id"] for question in PROJECT["questions"]]
EXACT = {"database": "1a", "hosting": "2a", "alerts": "3a", "wipe": "4b", "seats": "q5: 3", "notes": "q6: None"}
PHRASES = [
    *EXACT.values(),
    *("DuckDB", "Something else", "Cloud", "Email and Slack", "yes", "no", "yeah, I suppose", "12 seats", "1c 3b"),
    *("What is OLAP?", "What is sharding?", "What is Slack?", "Why do you need seats?", "ok, got it", "I don't know"),
    *("Actually, Postgres", "Sorry, I meant the second one", "go back", "skip", "Can you also book a room?", "purple"),
    *("maybe Slack", "the database is ClickHouse", "DuckDB, not Postgres", "to", "not Cloud", "seats: 2 or so"),
]
MESSAGES = st.one_of(
    st.sampled_from(PHRASES),
    st.builds(
        str.join, st.sampled_from([". ", ", ", " ", " and ", "\n"]), st.lists(st.sampled_from(PHRASES), max_size=3)
    ),
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=20),
)


class Talking(RuleBasedStateMachine):
    """Plays each move twice: on a state that stays in memory, and on one that is read back from JSON every time."""

    @initialize(confirm=st.booleans(), in_form=st.booleans(), explainer=st.sampled_from([None, "agent"]))
    def start(self, **options):
        self.restarted = Conversation(PROJECT, **options)
        self.setting = self.restarted.setting
        self.turn = step(self.setting, Dialogue(), {}, Edit("notes", None))

    def play(self, move):
        if not self.turn.ending:
            self.turn = step(self.setting, self.turn.state, self.turn.answers, move)
            assert self.restarted.play(move) == self.turn

    @rule(text=MESSAGES, question_id=st.none() | st.sampled_from(IDS))
    def say(self, text, question_id):
        self.play(Say(text, question_id))
        assert self.turn.reply

    @rule(question_id=st.sampled_from(IDS), times=st.sampled_from([1, MOST_DEPTH]))
    def ask(self, question_id, times):
        before = self.turn.answers
        for _ in range(times):
            self.play(AskAbout("Postgres?", question_id))
        assert self.turn.answers == before

    @precondition(lambda self: self.turn.state.counter_questions)
    @rule()
    def explain(self):
        before = self.turn.stack
        self.play(Explain(self.turn.state.counter_questions[-1].id, "Like this."))
        assert self.turn.stack == before

    @rule(question_id=st.sampled_from(IDS), accepted=st.booleans())
    def tap(self, question_id, accepted):
        before = self.turn
        self.play(Settle(question_id, accepted))
        if not accepted or question_id not in {answer.question_id for answer in before.proposed}:
            assert self.turn.answers == before.answers

    @precondition(lambda self: self.setting.in_form)
    @rule(choice=st.sampled_from([None, "postgres", "duckdb"]))
    def edit(self, choice):
        self.play(Edit("database", choice and Answer(question_id="database", selection=Selection(id=choice))))

    @invariant()
    def the_stack_is_bounded_and_holds_no_answered_question(self):
        stack = self.turn.stack
        assert len(stack) <= MOST_DEPTH
        assert self.setting.in_form or bool(stack) != bool(self.turn.ending)
        assert not {frame["question_id"] for frame in stack} & set(self.turn.answers)
        assert [frame["kind"] for frame in stack].count("reask") <= 1

    @invariant()
    def a_proposal_is_valid_and_is_no_answer(self):
        for proposal in self.turn.proposed:
            assert check_answer(self.setting.by_id[proposal.question_id], proposal) == []
            assert self.turn.answers.get(proposal.question_id) != proposal

    @invariant()
    def every_answer_is_valid_and_was_asked_for(self):
        for question_id, answer in self.turn.answers.items():
            question = self.setting.by_id[question_id]
            assert check_answer(question, answer) == [] if is_asked(question, self.turn.answers) else answer.skipped

    def teardown(self):
        """From wherever the talk has got to, answering what is asked ends it, with an empty stack."""
        if not hasattr(self, "turn") or self.setting.in_form:
            return
        for _ in range(3 * len(IDS)):
            if self.turn.ending:
                break
            asked = self.turn.stack[-1]["question_id"]
            self.play(Say("no" if self.turn.proposed else EXACT[asked] if asked else "yes"))
        assert self.turn.ending
        assert self.turn.stack == []
        if self.turn.ending == "completed":
            assert validate_submission(self.setting.questions, {"answers": []}, self.turn.answers) == self.turn.answers


TestTalking = Talking.TestCase
TestTalking.settings = settings(max_examples=40, stateful_step_count=20, derandomize=True, deadline=None, database=None)
