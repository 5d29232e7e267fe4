"""Plain SQL must read and write exactly what the ORM does."""

from django.utils import timezone

from clarifications.models import Event, Session, plain_sql
from clarifications.services import find_key, find_session


def fields_of(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields}


def test_a_session_reads_the_same_either_way(agent, make_user):
    earlier = Session.objects.create(agent=agent, request="First", expires_at=timezone.now())
    written = Session(
        agent=agent,
        request="100% 'quoted' %s 型号",
        follows=earlier,
        assignee=make_user("assignee"),
        metadata={"list": [1.5, None, "text"]},
        confirm=True,
        expires_at=timezone.now(),
    )
    plain_sql.insert([written])
    assert fields_of(find_session(written.pk)) == fields_of(Session.objects.get(pk=written.pk)) == fields_of(written)

    inserted_at, written.result, written.outcome_success = written.updated_at, {"text": ""}, False
    plain_sql.update(written, ["result", "outcome_success", "updated_at"])
    assert fields_of(find_session(written.pk)) == fields_of(Session.objects.get(pk=written.pk)) == fields_of(written)
    assert written.updated_at > inserted_at


def test_each_of_many_inserted_rows_gets_its_own_key(api):
    session_id = api.create()["id"]
    events = plain_sql.insert(Event(session_id=session_id, revision=n, kind="test") for n in range(1200))
    stored = dict(Event.objects.filter(kind="test").values_list("pk", "revision"))
    assert stored == {event.pk: event.revision for event in events}


def test_a_bare_row_gets_the_defaults_and_reads_as_a_saved_instance(api):
    session_id = api.create()["id"]
    given = {"session_id": session_id, "revision": 9, "kind": "test", "data": {"a": "%s"}, "created_at": timezone.now()}
    [key] = plain_sql.insert_rows(Event, [given])
    [row] = plain_sql.select(Event, "SELECT * FROM clarifications_event WHERE id = %s", [key])
    event = plain_sql.instance(Event, row)

    assert fields_of(event) == fields_of(Event.objects.get(pk=key))
    assert (event.actor_name, event.data, str(event.session.pk)) == ("", {"a": "%s"}, session_id)


def test_a_key_brings_its_agent_whose_other_columns_load_on_demand(api, agent):
    key = find_key(api.key)
    assert (fields_of(key), fields_of(key.agent)) == (fields_of(agent.keys.get()), fields_of(agent))
    assert key.agent.requires_sign_in is False
