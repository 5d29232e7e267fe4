"""Askback in a LangGraph graph: a node that asks, and the resolver loop as a runnable."""

from ._extras import require

require("langgraph")

# ruff: noqa: E402
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypeVar, Unpack

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.func import task
from langgraph.runtime import get_runtime
from langgraph.types import Command, GraphOutput, Interrupt, StateSnapshot, interrupt

from ._resolver import in_full
from ._waits import deadline_after
from .client import Client
from .models import OnCounterQuestion, Question, Questions, Resolution, Session, SessionOptions

__all__ = ["ask_node", "resolver", "resume_now", "resume_when_final"]

T = TypeVar("T")
FromState: TypeAlias = T | Callable[[Any], T]
Paused: TypeAlias = Mapping[str, Any] | GraphOutput[Any] | StateSnapshot
"""What `invoke` returns in either version, or `get_state`."""

_SESSION_ID = "askback_session_id"


def ask_node(
    request: FromState[str],
    questions: FromState[Questions | None] = None,
    *,
    key: str = "clarification",
    client: Client | None = None,
    **options: Unpack[SessionOptions],
) -> Callable[[Any], dict[str, Any]]:
    """A node that opens a session, interrupts until it is final, and then puts it in the state under `key`.

    `request` and `questions` may be functions of the state. The value that the graph is resumed with only wakes the
    node: the answers always come from the server.
    """
    askback = client or Client()

    # A resumed node starts again from its first line, but a finished task is replayed from the checkpoint.
    @task
    def askback_open(state: Any, idempotency_key: str) -> dict[str, Any]:
        keyed: SessionOptions = {"idempotency_key": idempotency_key, **options}
        return _stored(askback.create(_given(request, state), _given(questions, state), **keyed))

    @task
    def askback_read(session_id: str) -> dict[str, Any]:
        return _stored(askback.get(session_id))

    def ask(state: Any) -> dict[str, Any]:
        execution = get_runtime().execution_info
        if execution is None or execution.thread_id is None:
            raise RuntimeError("An Askback node needs a graph with a checkpointer, and a thread_id in its config.")
        # The key covers a crash between creating the session and writing the checkpoint.
        stored = askback_open(state, f"langgraph:{execution.task_id}").result()
        while not (session := Session.model_validate(stored)).is_final:
            interrupt({_SESSION_ID: session.id, "answer_url": session.answer_url, "request": session.request})
            stored = askback_read(session.id).result()
        return {key: stored}

    return ask


def resume_when_final(
    result: Paused,
    *,
    client: Client | None = None,
    timeout: float | None = None,
    on_counter_question: OnCounterQuestion | None = None,
) -> Command[Any]:
    """Wait for every session that interrupted this result, and return the command that resumes the graph."""
    if (command := resume_now(result)) is None:
        raise ValueError("This result was not interrupted by an Askback node.")
    askback, deadline = client or Client(), deadline_after(timeout)
    for session_id in _sessions_by_interrupt(result).values():
        askback.wait(session_id, timeout=deadline - time.monotonic(), on_counter_question=on_counter_question)
    return command


def resume_now(result: Paused) -> Command[Any] | None:
    """The command that wakes every waiting Askback node and no other, or None if none waits.

    A node whose session is still open interrupts again.
    """
    # By ID, which LangGraph requires once two interrupts are pending. Never with the answers themselves: it takes an
    # empty dict, or one keyed by 32 hex digits, for a map of interrupts.
    wakings = {pause: {_SESSION_ID: session_id} for pause, session_id in _sessions_by_interrupt(result).items()}
    return Command(resume=wakings) if wakings else None


def interrupts_of(result: Paused) -> Sequence[Interrupt[Any]]:
    return result.get("__interrupt__", ()) if isinstance(result, Mapping) else result.interrupts


def _sessions_by_interrupt(result: Paused) -> dict[str, str]:
    return {
        pause.id: pause.value[_SESSION_ID]
        for pause in interrupts_of(result)
        if isinstance(pause.value, dict) and _SESSION_ID in pause.value
    }


def resolver(
    model: Runnable[Any, Any],
    *,
    max_retries: int = 2,
    strategy: Literal["rules", "model"] = "rules",
    client: Client | None = None,
) -> Runnable[Mapping[str, Any], Resolution]:
    """A runnable from `{"question", "reply"}` to a `Resolution`. Each re-ask goes to `model`, with the chat so far."""
    askback = client or Client()

    def askback_resolve(vote: Mapping[str, Any], config: RunnableConfig) -> Resolution:
        question, reply = Question.model_validate(vote["question"]), _text(vote["reply"])
        chat: list[BaseMessage] = [HumanMessage(in_full(question)), AIMessage(reply)]

        def retry(reask: str) -> str:
            chat.append(HumanMessage(reask))
            chat.append(AIMessage(_text(model.invoke(list(chat), config))))
            return _text(chat[-1])

        return askback.resolve(question, reply, retry=retry, max_retries=max_retries, strategy=strategy)

    return RunnableLambda(askback_resolve)


def _given(value: FromState[T], state: Any) -> T:
    return value(state) if callable(value) else value


def _stored(session: Session) -> dict[str, Any]:
    """Plain JSON, which every checkpointer can keep."""
    return {**session.model_dump(mode="json"), "values": session.values}


def _text(reply: str | BaseMessage) -> str:
    return str(reply.text) if isinstance(reply, BaseMessage) else reply
