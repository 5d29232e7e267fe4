import asyncio
from itertools import count
from typing import TypedDict
from uuid import uuid4

import pytest
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from askback import WaitTimeout
from askback.langgraph import ask_node, resolver, resume_now, resume_when_final
from tests.client.support import sessions_for, unique
from tests.support.questions import choice, picked

CONFIG = {"configurable": {"thread_id": "1"}}


class State(TypedDict, total=False):
    task: str
    clarification: dict
    second: dict
    approved: object


def graph_of(*nodes, checkpointer=None):
    builder = StateGraph(State).add_sequence([(f"step{n}", node) for n, node in enumerate(nodes)])
    return builder.add_edge(START, "step0").compile(checkpointer=checkpointer or InMemorySaver())


def session_ids(result):
    return [pause.value["askback_session_id"] for pause in result["__interrupt__"]]


def test_a_node_asks_once_even_if_resumed_early_and_its_questions_change(client, server):
    request, wordings, saver = unique(), count(), InMemorySaver()

    def restarted_graph():
        node = ask_node(lambda state: state["task"], lambda _: [choice(header=str(next(wordings)))], client=client)
        return graph_of(node, checkpointer=saver)

    paused = restarted_graph().invoke({"task": request}, CONFIG)
    with pytest.raises(WaitTimeout):
        resume_when_final(paused, client=client, timeout=0.1)
    still_paused = restarted_graph().invoke(Command(resume={"engine": "postgres"}), CONFIG)
    assert session_ids(still_paused) == session_ids(paused)

    client.submit(*session_ids(paused), [picked("engine", "sqlite")])
    state = restarted_graph().invoke(resume_when_final(still_paused, client=client), CONFIG)
    assert state["clarification"]["values"] == {"engine": "sqlite"}
    assert len(sessions_for(server, request)) == 1


@pytest.mark.parametrize("question_id", ["engine", uuid4().hex], ids=["named", "32 hex digits"])
@pytest.mark.parametrize("chosen", ["sqlite", None], ids=["answered", "all skipped"])
def test_the_graph_resumes_whatever_the_answers_look_like(client, question_id, chosen):
    graph = graph_of(ask_node("Set up", [choice(question_id, required=False)], client=client))
    paused = graph.invoke({}, CONFIG)
    client.submit(*session_ids(paused), [picked(question_id, chosen)] if chosen else [])

    state = graph.invoke(resume_when_final(paused, client=client), CONFIG)
    assert state["clarification"]["values"] == {question_id: chosen}
    assert graph.get_state(CONFIG).next == ()


def test_parallel_nodes_with_the_same_questions_keep_their_own_answers(client):
    builder = StateGraph(State)
    for key in ("clarification", "second"):
        builder.add_node(f"ask {key}", ask_node(key, [choice()], key=key, client=client)).add_edge(START, f"ask {key}")
    graph = builder.compile(checkpointer=InMemorySaver())
    paused = graph.invoke({}, CONFIG)
    ids = {pause.value["request"]: pause.value["askback_session_id"] for pause in paused["__interrupt__"]}
    client.submit(ids["second"], [picked("engine", "sqlite")])
    client.submit(ids["clarification"], [picked("engine", "postgres")])

    state = graph.invoke(resume_when_final(paused, client=client), CONFIG)
    assert [state[key]["values"]["engine"] for key in ("clarification", "second")] == ["postgres", "sqlite"]


def side_by_side(client, *, nested=False, **more):
    nodes = {f"ask {key}": ask_node(key, [choice()], key=key, client=client) for key in ("clarification", "second")}
    builder = StateGraph(State)
    for name, node in (nodes | more).items():
        builder.add_node(name, node).add_edge(START, name)
    graph = graph_of(builder.compile()) if nested else builder.compile(checkpointer=InMemorySaver())
    pauses = [pause.value for pause in graph.invoke({}, CONFIG)["__interrupt__"] if isinstance(pause.value, dict)]
    return graph, {pause["request"]: pause["askback_session_id"] for pause in pauses}


@pytest.mark.parametrize("nested", [False, True], ids=["in the graph", "in a subgraph"])
@pytest.mark.parametrize("order", [("clarification", "second"), ("second", "clarification")])
def test_webhooks_resume_two_waiting_nodes_one_at_a_time(client, order, nested):
    graph, ids = side_by_side(client, nested=nested)
    client.submit(ids[order[0]], [picked("engine", "sqlite")])
    for _ in range(2):  # A webhook can be delivered twice.
        assert session_ids(graph.invoke(resume_now(graph.get_state(CONFIG)), CONFIG)) == [ids[order[1]]]

    client.submit(ids[order[1]], [picked("engine", "postgres")])
    state = graph.invoke(resume_now(graph.get_state(CONFIG)), CONFIG)
    assert [state[key]["values"]["engine"] for key in order] == ["sqlite", "postgres"]
    assert resume_now(graph.get_state(CONFIG)) is None


def test_another_nodes_interrupt_is_left_pending(client):
    graph, ids = side_by_side(client, approve=lambda state: {"approved": interrupt("Go ahead?")})
    for session_id in ids.values():
        client.submit(session_id, [picked("engine", "sqlite")])
    paused = graph.invoke(resume_when_final(graph.get_state(CONFIG), client=client), CONFIG)
    assert [pause.value for pause in paused["__interrupt__"]] == ["Go ahead?"]
    assert resume_now(paused) is resume_now(graph.get_state(CONFIG)) is None

    state = graph.invoke(Command(resume="Yes"), CONFIG)
    assert (state["approved"], state["second"]["values"]) == ("Yes", {"engine": "sqlite"})


@pytest.mark.filterwarnings("error::langgraph.warnings.LangGraphDeprecationWarning")
def test_the_second_version_of_invoke_resumes(client):
    graph = graph_of(ask_node("Set up", [choice()], client=client))
    paused = graph.invoke({}, CONFIG, version="v2")
    client.submit(paused.interrupts[0].value["askback_session_id"], [picked("engine", "sqlite")])
    done = graph.invoke(resume_when_final(paused, client=client), CONFIG, version="v2")
    assert (done.value["clarification"]["values"], done.interrupts) == ({"engine": "sqlite"}, ())
    with pytest.raises(ValueError, match="not interrupted"):
        resume_when_final(done, client=client)


def test_a_second_run_on_the_same_thread_asks_afresh(client):
    graph = graph_of(ask_node("Set up", [choice()], client=client))
    first = session_ids(graph.invoke({}, CONFIG))
    client.decline(*first)
    assert graph.invoke(Command(resume=True), CONFIG)["clarification"]["status"] == "declined"
    assert session_ids(graph.invoke({"task": "Again"}, CONFIG)) != first


def test_the_wake_up_value_does_not_answer_a_later_interrupt(client):
    def approve(state):
        return {"approved": interrupt("Go ahead?")}

    inner = StateGraph(State).add_sequence([("ask", ask_node("Set up", [choice()], client=client)), approve])
    graph = graph_of(inner.add_edge(START, "ask").compile())
    client.submit(*session_ids(graph.invoke({}, CONFIG)), [picked("engine", "sqlite")])
    assert [pause.value for pause in graph.invoke(Command(resume=True), CONFIG)["__interrupt__"]] == ["Go ahead?"]


def test_the_node_works_in_an_async_run(client):
    graph = graph_of(ask_node("Set up", [choice()], client=client))
    client.submit(*session_ids(asyncio.run(graph.ainvoke({}, CONFIG))), [picked("engine", "sqlite")])
    assert asyncio.run(graph.ainvoke(Command(resume=True), CONFIG))["clarification"]["values"] == {"engine": "sqlite"}


def test_without_a_checkpointer_nobody_is_asked(client, server):
    request = unique()
    graph = StateGraph(State).add_node("ask", ask_node(request, [choice()], client=client)).add_edge(START, "ask")
    with pytest.raises(RuntimeError, match="checkpointer"):
        graph.compile().invoke({})
    assert sessions_for(server, request) == []


def test_the_resolver_sends_the_model_the_question_its_reply_and_the_reask(client):
    chats = []

    def model(chat):
        chats.append([message.content for message in chat])
        return AIMessage("SQLite")

    resolution = resolver(RunnableLambda(model), client=client).invoke(
        {"question": choice(), "reply": AIMessage("Hmm.")}
    )
    assert (resolution.status, resolution.answer.value) == ("recovered", "sqlite")
    assert chats == [["Which engine?\n1. Postgres\n2. SQLite", "Hmm.", client.resolve(choice(), "Hmm.").reask]]
