"""Short ways to write questions and answers as JSON."""


def choice(id="engine", *choices, **fields):
    """Each choice is a dict, or a label whose lower case is its ID."""
    choices = [{"id": c.lower(), "label": c} if isinstance(c, str) else c for c in choices or ("Postgres", "SQLite")]
    return {"id": id, "question": f"Which {id}?", "question_type": "choice", "choices": choices, **fields}


def multi(id="tools", *choices, **fields):
    return choice(id, *choices, **{"question_type": "multi_choice", **fields})


def text(id="name", **fields):
    return {"id": id, "question": f"What {id}?", "question_type": "text", **fields}


OTHER = {"id": "other", "label": "Something else", "is_other": True}


def picked(question_id, choice_id, details=None):
    return {"question_id": question_id, "selection": {"id": choice_id, "details": details}, "skipped": False}


def ticked(question_id, *choice_ids, **details):
    selections = [{"id": choice_id, "details": details.get(choice_id)} for choice_id in choice_ids]
    return {"question_id": question_id, "selections": selections, "skipped": False}


def typed(question_id, words):
    return {"question_id": question_id, "text": words, "skipped": False}


def skipped(question_id):
    return {"question_id": question_id, "skipped": True}
