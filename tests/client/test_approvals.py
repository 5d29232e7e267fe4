"""`approve`, `guard` and each adapter, against the real library with a scripted model.

An agent's `start` runs up to the pause. The function that it returns builds the agent anew and goes on from the stored
state, as a restarted process would, and gives what the model was told.
"""

import asyncio
import json
import os
from datetime import date
from typing import Annotated
from uuid import uuid4

os.environ |= {"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false", "OPENAI_AGENTS_DISABLE_TRACING": "1"}

import agents
import agents.testing
import pydantic_ai
import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel, Field, SecretStr
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

import askback
from askback import langchain as for_langchain
from askback import openai_agents as for_openai
from askback import pydantic_ai as for_pydantic_ai
from tests.client.support import in_background
from tests.support.programs import eventually

ASKED = {"order": "A-1042", "amount": 120}
HALF = ASKED | {"amount": 60}


class Person:
    """Gives each session the next of `decisions`: a choice's ID, arguments to edit to, or None to leave it open."""

    def __init__(self, client, *decisions):
        self.client, self.decisions, self.sessions = client, list(decisions), []

    def __call__(self, session):
        self.sessions.append(session)
        if decision := self.decisions.pop(0):
            self.decide(session, decision)

    def decide(self, session, decision):
        edit = {"selection": {"id": "edit"}, "arguments": decision}
        plain = {"selection": {"id": decision, "details": "Ask finance" if decision == "reject" else None}}
        self.client.submit(session.id, [{"question_id": "approval", **(edit if isinstance(decision, dict) else plain)}])


class Scripted(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


def scripted_models():
    """For each library, a model that calls the tool and then says "Done"."""
    call, done = agents.testing.function_call("refund", ASKED, call_id="1"), agents.testing.assistant_message("Done")
    parts = iter([ToolCallPart("refund", ASKED), TextPart("Done")])
    return [
        Scripted(messages=iter([AIMessage("", tool_calls=[{"name": "refund", "args": ASKED, "id": "1"}]), "Done"])),
        agents.testing.ScriptedModel([[call], [done]]),
        FunctionModel(lambda messages, info: ModelResponse([next(parts)])),
    ]


class Agent:
    def __init__(self):
        self.ran = []

        def refund(order: str, amount: int) -> str:
            """Send money back."""
            self.ran.append({"order": order, "amount": amount})
            return "Sent"

        self.tool = refund


class Guarded(Agent):
    def __init__(self):
        super().__init__()
        self.job = uuid4().hex

    def start(self, *calls):
        def go_on(**options):
            tool = askback.guard(self.tool, key=lambda order, amount: self.job, otherwise=str, **options)
            return str([tool(**call) for call in calls])

        return go_on


class LangChain(Agent):
    mode = "batched"

    def __init__(self):
        super().__init__()
        self.saver, self.config = InMemorySaver(), {"configurable": {"thread_id": "one"}}

    def agent(self, reply, middleware=None):
        middleware = middleware or HumanInTheLoopMiddleware({"refund": True}, interrupt_mode=self.mode)
        model = Scripted(messages=iter([reply]))
        return create_agent(model, [self.tool], middleware=[middleware], checkpointer=self.saver)

    def start(self, *calls):
        tool_calls = [{"name": "refund", "args": call, "id": f"call_{n}"} for n, call in enumerate(calls)]
        self.agent(AIMessage("", tool_calls=tool_calls)).invoke({"messages": ["Refund it"]}, self.config)

        def go_on(**options):
            agent = self.agent("Done")
            command = for_langchain.review(agent.get_state(self.config), [self.tool], **options)
            return str(agent.invoke(command, self.config)["messages"])

        return go_on


class LangChainPerCall(LangChain):
    mode = "per_call"


class OpenAI(Agent):
    def agent(self, *output):
        tool = agents.function_tool(self.tool, needs_approval=True)
        return agents.Agent("Support", tools=[tool], model=agents.testing.ScriptedModel([list(output)]))

    def start(self, *calls):
        output = [agents.testing.function_call("refund", call, call_id=f"call_{n}") for n, call in enumerate(calls)]
        stored = asyncio.run(agents.Runner.run(self.agent(*output), "Refund it")).to_state().to_string()
        run_id = uuid4().hex

        async def go_on(**options):
            agent = self.agent(agents.testing.assistant_message("Done"))
            state = await for_openai.areview(await agents.RunState.from_string(agent, stored), run_id=run_id, **options)
            await agents.Runner.run(agent, state)
            return str(agent.model.last_call.input)

        return lambda **options: asyncio.run(go_on(**options))


class PydanticAI(Agent):
    def agent(self, parts, **options):
        model = FunctionModel(lambda messages, info: ModelResponse(parts))
        tools = [pydantic_ai.Tool(self.tool, requires_approval=True)]
        return pydantic_ai.Agent(model, tools=tools, output_type=[str, pydantic_ai.DeferredToolRequests], **options)

    def start(self, *calls):
        parts = [ToolCallPart("refund", call, f"call_{n}") for n, call in enumerate(calls)]
        result = asyncio.run(self.agent(parts).run("Refund it"))
        stored = result.all_messages_json()
        return lambda **options: str(
            asyncio.run(
                self.go_on(result.output, ModelMessagesTypeAdapter.validate_json(stored), options)
            ).all_messages()
        )

    async def go_on(self, requests, history, options):
        results = for_pydantic_ai.review(requests, history, [self.tool], **options)
        return await self.agent([TextPart("Done")]).run(message_history=history, deferred_tool_results=results)


class PydanticAICapability(PydanticAI):
    async def go_on(self, requests, history, options):
        agent = self.agent([TextPart("Done")], capabilities=[for_pydantic_ai.approvals(**options)])
        return await agent.run(message_history=history)


@pytest.fixture(params=[Guarded, LangChain, LangChainPerCall, OpenAI, PydanticAI, PydanticAICapability])
def agent(request):
    return request.param()


def test_each_call_runs_only_if_it_was_itself_approved(agent, client):
    person = Person(client, "reject", "approve")
    told = agent.start(ASKED, ASKED)(client=client, on_open=person, metadata={"run": 7})
    assert agent.ran == [ASKED]
    assert "A person rejected this action, so it was not run. Reason: Ask finance" in told
    asked = [
        (each.questions[0].action.name, each.questions[0].action.arguments, each.metadata) for each in person.sessions
    ]
    assert asked == [("refund", ASKED, {"run": 7})] * 2


def test_an_edit_is_what_runs(agent, client):
    person = Person(client, "approve" if isinstance(agent, OpenAI) else HALF)
    agent.start(ASKED)(client=client, on_open=person)
    is_offered = "edit" in [choice.id for choice in person.sessions[0].questions[0].choices]
    assert (is_offered, agent.ran) == ((False, [ASKED]) if isinstance(agent, OpenAI) else (True, [HALF]))


def test_expiry_and_errors_run_nothing(agent, client, server):
    go_on = agent.start(ASKED)
    with askback.Client(server.url, "wrong") as stranger, pytest.raises(askback.Unauthorized):
        go_on(client=stranger)
    assert "Nobody approved this action in time" in go_on(client=client, on_open=None, expires_in=1)
    assert agent.ran == []


def test_a_restart_finds_the_session_again_and_a_later_call_does_not(agent, client):
    go_on, person = agent.start(ASKED), Person(client, None, "reject")
    with pytest.raises(askback.WaitTimeout):
        go_on(client=client, on_open=person, timeout=0.5)
    assert agent.ran == []
    person.decide(person.sessions[0], "approve")
    go_on(client=client, on_open=person)
    assert (agent.ran, len(person.sessions)) == ([ASKED], 1)

    agent.start(ASKED)(client=client, on_open=person)
    assert (agent.ran, len(person.sessions)) == ([ASKED], 2)


@pytest.mark.parametrize("mode", ["batched", "per_call"])
def test_where_langchain_allows_no_rejection_the_agent_stays_paused(client, mode):
    built = LangChain()
    middleware = HumanInTheLoopMiddleware({"refund": {"allowed_decisions": ["approve"]}}, interrupt_mode=mode)
    reply = AIMessage("", tool_calls=[{"name": "refund", "args": ASKED, "id": "call_0"}])
    result = built.agent(reply, middleware).invoke({"messages": ["Refund it"]}, built.config)
    person = Person(client, "reject")
    with pytest.raises(askback.NotApproved, match="Ask finance"):
        asyncio.run(for_langchain.areview(result, [built.tool], client=client, on_open=person))
    assert (built.ran, person.sessions[0].questions[0].action.schema) == ([], None)


class Refund(BaseModel):
    order: str
    amount: int = Field(le=500)


def test_a_decision_is_true_only_for_an_approval(client):
    person = Person(client, "approve", HALF, "reject")
    decisions = [client.approve("refund", Refund(**ASKED), schema=Refund, on_open=person) for _ in range(3)]
    decisions += [
        client.approve("refund", ASKED, on_open=lambda it, end=end: end(it.id, "No"))
        for end in (client.decline, client.cancel)
    ]
    assert [(bool(each), each.edited, each.arguments, each.reason) for each in decisions] == [
        (True, False, ASKED, None),
        (True, True, HALF, None),
        (False, False, None, "Ask finance"),
        *[(False, False, None, "No")] * 2,
    ]
    assert client.approve("restart", on_open=Person(client, "approve")).arguments == {}


def test_a_key_covers_only_the_action_that_it_was_approved_for(client):
    person, key = Person(client, "approve", "reject", "reject"), uuid4().hex
    asked = [("refund", ASKED), ("refund", dict(reversed(ASKED.items()))), ("refund", HALF), ("charge", ASKED)]
    assert [bool(client.approve(*each, idempotency_key=key, on_open=person)) for each in asked] == [
        True,
        True,
        False,
        False,
    ]


def test_arguments_that_break_their_schema_can_still_be_decided(client):
    decision = client.approve("refund", ASKED | {"amount": 900}, schema=Refund, on_open=Person(client, "approve"))
    assert (decision.arguments["amount"], decision.session.questions[0].action.schema) == (900, None)


class Desk:
    async def book(
        self,
        db: "object",
        refund: "Refund",
        /,
        day: date,
        *tags: str,
        schema: Annotated[int, Field(ge=1)] = 1,
        **more: int,
    ):
        return self, db, refund, day, tags, schema, more


def test_a_guard_shows_a_signature_as_json_and_types_the_edit(client):
    shown = {"refund": ASKED, "day": "2027-03-31", "tags": ["a"], "schema": 1, "more": {"seats": 2}}
    person = Person(client, shown | {"day": "2027-04-01", "tags": ["a", "b"], "more": {}}, "reject")
    book = askback.guard(hide=["db"], client=client, on_open=person)(Desk.book)
    desk, db, refund = Desk(), object(), Refund(**ASKED)

    ran = asyncio.run(book(desk, db, refund, date(2027, 3, 31), "a", seats=2))
    assert ran == (desk, db, refund, date(2027, 4, 1), ("a", "b"), 1, {})
    assert ran[2] is refund
    action = person.sessions[0].questions[0].action
    assert (action.arguments, action.schema["properties"]["schema"]["minimum"]) == (shown, 1)
    with pytest.raises(askback.NotApproved, match="Ask finance"):
        asyncio.run(book(desk, db, refund, date(2027, 3, 31)))


def test_a_guard_keeps_a_secret_and_runs_nothing_that_was_not_shown(client):
    def connect(hosts: list[str], token: SecretStr):
        return token.get_secret_value()

    person, hosts = Person(client, "approve", "approve"), ["a"]
    assert askback.guard(connect, client=client, on_open=person)(hosts, SecretStr("hunter2")) == "hunter2"
    assert "hunter2" not in json.dumps(person.sessions[0].model_dump(mode="json"))
    assert person.sessions[0].questions[0].action.schema is None
    with pytest.raises(askback.AskbackError, match="changed"):
        askback.guard(connect, client=client, on_open=lambda it: (hosts.append("b"), person(it)))(hosts, SecretStr(""))
    with pytest.raises(TypeError, match=r"hide=\['hosts'\]"):
        askback.guard(connect, client=client)(object(), SecretStr(""))


def test_two_guarded_calls_with_one_key_do_not_share_an_approval(client):
    agent, person = Guarded(), Person(client, None, None, "reject")
    go_on = agent.start(ASKED)
    calls = [in_background(go_on, client=client, on_open=person) for _ in range(2)]
    eventually(lambda: len(person.sessions) == 2)
    person.decide(person.sessions[0], "approve")
    assert sorted("Sent" in call.result(60) for call in calls) == [False, True]
    assert agent.ran == [ASKED]


def test_each_library_takes_a_guarded_function_as_a_tool(client):
    agent = Agent()
    tool = askback.guard(agent.tool, client=client, on_open=Person(client, HALF, HALF, HALF))
    for_chain, for_agents, for_pydantic = scripted_models()
    create_agent(for_chain, [tool]).invoke({"messages": ["Refund it"]})
    asyncio.run(agents.Runner.run(agents.Agent("A", model=for_agents, tools=[agents.function_tool(tool)]), "Refund it"))
    asyncio.run(pydantic_ai.Agent(for_pydantic, tools=[tool]).run("Refund it"))
    assert agent.ran == [HALF] * 3
