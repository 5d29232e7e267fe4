"""Question sets, and a conversation that stores its state as JSON between turns, as the server does."""

import json
from datetime import date
from importlib.resources import files

import yaml

from clarifications.core.dialogue import Dialogue, Say, Setting, step, visible_stack
from clarifications.core.session_bodies import NewSession


def text(id, question, **fields):
    return {"id": id, "question": question, "question_type": "text", **fields}


def choice(id, question, *labels, **fields):
    choices = [{"id": label.lower(), "label": label} if isinstance(label, str) else label for label in labels]
    return {"id": id, "question": question, "question_type": "choice", "choices": choices, **fields}


def _nda():
    playbook = yaml.safe_load((files("clarifications") / "playbooks" / "nda.yaml").read_text(encoding="utf-8"))
    questions = [
        {k: v for k, v in question.items() if not k.startswith("detect")} for question in playbook["questions"]
    ]
    return {"request": "Draft an NDA", "questions": questions, "glossary": playbook["glossary"]}


NDA = _nda()
OTHER = {"id": "other", "label": "Something else", "is_other": True, "details_prompt": "Which one?"}
PROJECT = {
    "request": "Set up the analytics project",
    "glossary": {"OLAP": "Queries that summarise many rows.", "row": "One record."},
    "questions": [
        choice(
            "database",
            "Which database should we use?",
            {"id": "postgres", "label": "Postgres", "description": "A general-purpose server."},
            {"id": "duckdb", "label": "DuckDB", "description": "An embedded OLAP engine.", "recommended": True},
            OTHER,
            reason="It decides how the data is loaded.",
        ),
        choice(
            "hosting",
            "Where should it be hosted?",
            "Cloud",
            "On premises",
            depends_on={"question_id": "database", "choice_ids": ["postgres", "other"]},
        ),
        choice("alerts", "How should alerts reach you?", "Email", "Slack", "Pager", question_type="multi_choice"),
        choice("wipe", "Delete the old data?", "Yes", "No", high_stakes=True),
        text("seats", "How many seats do you need?", format="integer"),
        text("notes", "Anything else we should know?", required=False),
    ],
}


def setting_for(session, **options):
    new = NewSession.parse(session)
    return Setting(new.questions, request=new.request, glossary=new.glossary, today=date(2027, 1, 4), **options)


def outline(stack):
    """A stack in short: ["kind", "counter_question"]."""
    return [frame["question_id"] if frame["kind"] == "question" else frame["kind"] for frame in stack]


def in_short(answers):
    """Each answer's text, or its choice IDs with any details."""
    return {
        answer.question_id: answer.text
        or ",".join(f"{p.id}:{p.details}" if p.details else p.id for p in answer.picks)
        or None
        for answer in answers
    }


class Conversation:
    def __init__(self, session, *said, **options):
        self.setting = setting_for(session, **options)
        self.stored, self.answers, self.turn = "{}", {}, None
        for message in said:
            self.say(message)

    @property
    def state(self):
        return Dialogue.model_validate(json.loads(self.stored))

    @property
    def stack(self):
        turn = self.turn
        return outline(turn.stack if turn else visible_stack(self.state.frames, self.setting.questions, self.answers))

    @property
    def values(self):
        return in_short(self.answers.values())

    @property
    def proposed(self):
        return in_short(self.turn.proposed)

    def play(self, move):
        self.turn = step(self.setting, self.state, self.answers, move)
        self.stored, self.answers = json.dumps(self.turn.state.to_json()), self.turn.answers
        return self.turn

    def say(self, message, question_id=None):
        return self.play(Say(message, question_id))


ASKED = "counter_question"
# What is said, the stack after it, and words that the response holds.
NDA_TALK = [
    ("Hello", ["parties"], "Who are the parties"),
    ("Why do you need to know?", ["parties", ASKED], "full legal names"),
    ("Acme Inc. and Globex Ltd, under Delaware law", ["kind"], "Delaware"),
    ("What does mutual mean exactly?", ["kind", ASKED], "Both sides share"),
    ("What counts as confidential information?", ["kind", ASKED, ASKED], "Non-public information"),
    ("And what is a trade secret?", ["kind", ASKED, ASKED, ASKED], "kept secret"),
    ("ok, got it", ["kind", ASKED, ASKED], "mutual or one-way"),
    ("I think mutual makes sense. What duration is typical?", ["start_date", "duration", ASKED], "Two to five years"),
    ("Thanks, that helps", ["start_date", "duration"], "How long"),
    ("purple", ["start_date", "duration", "reask"], "1. 1 year"),
    ("I don't know", ["start_date", "duration"], "Usual for business talks"),
    ("Another period", ["start_date", "duration", "details"], "How long?"),
    ("18 months", ["start_date"], "18 months"),
    ("Like I said, mutual", ["start_date"], "already have"),
    ("By the way, can you email me a copy when it's ready?", ["start_date"], "noted that for the agent"),
    ("Will this hold up in Brazil?", ["start_date", ASKED], "can't say"),
    ("Actually, make it one-way", ["start_date", ASKED], 'from "Mutual" to "One-way"'),
    ("1 March 2027", ["confirmation"], "Here is what I have"),
    ("What is governing law?", ["confirmation", ASKED], "settle disputes"),
    ("No, change the duration to 3 years", ["confirmation"], "3 years"),
    ("Yes, that's right", [], "have been sent"),
]
