"""What a cycle asks of the database. Raise a number here only with a figure from `benchmarks.peer` beside it."""

from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.questions import choice, picked


def verbs_of(call):
    with CaptureQueriesContext(connection) as queries:
        result = call()
    statements = [query["sql"] for query in queries if "pg_notify" not in query["sql"]]
    return result, Counter(statement.split()[0] for statement in statements)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("size", [3, 20])
def test_a_cycle_takes_the_same_few_statements_and_two_commits_at_any_size(api, size):
    ids = [f"q{n}" for n in range(size)]
    api.create()  # Whatever a key's first request sets up is no part of a cycle.

    session, create = verbs_of(lambda: api.create(*map(choice, ids)))
    _, answer = verbs_of(lambda: api.answer(session, *(picked(each, "sqlite") for each in ids)))
    result, read = verbs_of(lambda: api.read(session, wait=25))

    assert result["status"] == "completed"
    assert create == {"SELECT": 2, "BEGIN": 1, "INSERT": 5, "COMMIT": 1}
    assert answer == {"SELECT": 6, "BEGIN": 1, "INSERT": 5, "DELETE": 1, "UPDATE": 1, "COMMIT": 1}
    assert read == {"SELECT": 2}
