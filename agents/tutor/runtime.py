"""The transport between the tutor's agents: one AutoGen runtime, which every turn in the process shares.

An agent is a function from one message to another, and keeps no state. AutoGen delivers the messages, and hands
an agent's exception back to its caller as it was raised. It chooses no agent and calls no model.
"""

import asyncio
import atexit
import threading
from collections.abc import Callable, Collection, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from autogen_core import AgentId, BaseAgent, MessageContext, SingleThreadedAgentRuntime
from opentelemetry.trace import NoOpTracerProvider

Message = TypeVar("Message")
Result = TypeVar("Result")
AgentFunction = Callable[[Any], Any]

MOST_WAITING = 256  # a whole class may be waiting for a language model at once


def name_of_agent(function: AgentFunction) -> str:
    return f"{function.__module__.rpartition('.')[2]}.{function.__name__}"


@dataclass(frozen=True, repr=False, slots=True)
class _Sealed:
    """AutoGen writes out every message for its log, which is slow, and would print what a learner has said."""

    content: Any


class _FunctionAgent(BaseAgent):
    def __init__(self, function: AgentFunction, waits: bool) -> None:
        super().__init__(name_of_agent(function))
        self._function, self._waits = function, waits

    async def on_message_impl(self, message: Any, ctx: MessageContext) -> Any:
        if self._waits:
            return _Sealed(await asyncio.to_thread(self._function, message.content))
        return _Sealed(self._function(message.content))


class Runtime:
    """On a thread of its own, since a caller's may already run an event loop, as a notebook's does."""

    def __init__(self, agents: Sequence[AgentFunction], waiting: Collection[AgentFunction]) -> None:
        """`waiting` are the agents that wait for a model, a server or the database: they must not hold up the loop."""
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(MOST_WAITING, "tutor agent"))
        threading.Thread(target=self._loop.run_forever, name="tutor agents", daemon=True).start()
        self._autogen = self.run(self._start(agents, waiting))
        atexit.register(lambda: self.run(self._autogen.stop()))

    def run(self, work: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def send(self, agent: Callable[[Message], Result], message: Message) -> Result:
        return (await self._autogen.send_message(_Sealed(message), AgentId(name_of_agent(agent), "default"))).content

    @staticmethod
    async def _start(
        agents: Sequence[AgentFunction], waiting: Collection[AgentFunction]
    ) -> SingleThreadedAgentRuntime:
        autogen = SingleThreadedAgentRuntime(tracer_provider=NoOpTracerProvider())
        # Even with no tracer, it would build four spans for each message.
        autogen._tracer_helper.trace_block = lambda *_, **__: nullcontext()  # type: ignore[method-assign, assignment]
        for function in agents:
            agent = _FunctionAgent(function, function in waiting)
            await agent.register_instance(autogen, AgentId(name_of_agent(function), "default"))
        autogen.start()
        return autogen
