from clarifications.core.kinds.kind import MASK
from clarifications.core.questions import Question
from clarifications.core.validation import validate_submission
from clarifications.models import Event
from clarifications.services.changes import SYSTEM, changing
from clarifications.services.creation import open_session
from clarifications.services.snapshots import snapshot_of
from tests.support.kinds import EXAMPLES, every_kind


def stored(agent, question, answer):
    session = open_session(agent=agent, body={"request": "Set it up", "questions": [question]}).session
    with changing(session, SYSTEM) as change:
        given = validate_submission(change.snapshot.questions, {"answers": [answer]})
        change.commit_answers(given.values())
    return snapshot_of(session), given


@every_kind
def test_questions_and_answers_are_read_back_as_they_were_given(agent, kind):
    example = EXAMPLES[kind]
    snapshot, given = stored(agent, example.question, example.answer)
    [question] = snapshot.questions
    assert question.model_dump_json() == Question.parse(example.question).model_dump_json()
    assert snapshot.answers == given
    assert example.words in question.kind.describe(question, given[question.id])


def test_a_secret_is_masked_in_the_snapshot_and_the_events(agent):
    question = {"id": "key", "question": "Which key?", "question_type": "text", "format": "secret"}
    snapshot, _ = stored(agent, question, {"question_id": "key", "text": "hunter2"})
    assert snapshot.answers["key"].text == MASK
    assert "hunter2" not in str(list(Event.objects.values("data")))
