import pytest

from tests.support.api import codes

ASK = b'{"request": "Help", "questions": [{"question": "Why?", "question_type": "text"}], %s}'


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"request": ', 400, "not readable JSON"),
        (b"\xff\xfe\xfd", 400, "not readable JSON"),
        (ASK % b'"metadata": {"n": NaN}', 400, "finite"),
        (ASK % b'"metadata": {"n": 1e999}', 400, "finite"),
        (ASK % b'"request": "Again"', 400, "appears twice"),
        (ASK % (b'"expires_in": ' + b"9" * 5000), 400, "not readable JSON"),
        (b"[]", 422, "must be a JSON object"),
        (b"null", 422, "must be a JSON object"),
        (b"", 422, '"request" is required'),
        (ASK % b'"expires_in": "60"', 422, "whole number"),
        (ASK % b'"expires_in": true', 422, "whole number"),
        (ASK % b'"context": "a\\u0000b"', 422, "NUL"),
        (ASK % b'"metadata": {"\\ud800": 1}', 422, "surrogate"),
        (ASK % b'"metadata": {"k": ["\\u0000"]}', 422, "NUL"),
        (ASK % b'"colour": "red"', 422, '"colour" is not a known field'),
    ],
)
def test_a_bad_body_gets_a_problem_that_names_the_cause(api, body, status, cause):
    response = api.post("/sessions", body)
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it_is_read(api, encoding):
    body = (ASK % b'"context": null').decode().replace(", ", ",\r\n").encode(encoding)
    assert api.post("/sessions", body).status_code == 201


def test_a_body_labelled_as_a_form_is_still_json(api):
    form = "application/x-www-form-urlencoded"
    assert api.client.post("/api/v1/sessions", ASK % b'"context": ""', content_type=form).status_code == 201


@pytest.mark.parametrize("query", [{"wait": "soon"}, {"wait": -1}, {"wait": 301}, {"wait": "nan"}, {"after": "1.5"}])
def test_a_bad_query_is_named(api, query):
    response = api.get(f"/sessions/{api.create()['id']}", **query)
    assert codes(response) == ["invalid_parameter"]
    assert next(iter(query)) in response.json()["detail"]


@pytest.mark.parametrize("cursor", ["!", "cD1ub3QtYS1kYXRl", "bz05OTk5OTk5OTk5OTk5OTk5OTk5OTk=&", "cD0lMDA="])
def test_a_damaged_cursor_is_no_server_error(api, cursor):
    for path in ("/sessions", f"/sessions/{api.create()['id']}/events"):
        assert api.get(path, cursor=cursor).status_code in {200, 404}


@pytest.mark.parametrize("path", ["/sessions/not-an-id", "/links/not-a-token", "/nothing"])
def test_what_is_not_there_is_a_404_problem(api, path):
    response = api.get(path)
    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")


def test_the_rate_limit_names_itself_and_says_when_to_retry(api, settings):
    settings.RATE_LIMIT = 3
    *allowed, refused = [api.get("/sessions") for _ in range(4)]
    assert [response.status_code for response in (*allowed, refused)] == [200, 200, 200, 429]
    assert 0 < int(refused["Retry-After"]) <= 60
    assert "3 requests a minute" in refused.json()["detail"]
    settings.RATE_LIMIT = 0
    assert api.get("/sessions").status_code == 200
