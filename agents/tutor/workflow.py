"""The agents as one AutoGen graph. A running team refuses a second run, so each turn builds its own."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import BaseChatMessage, TextMessage
from autogen_agentchat.teams import DiGraphBuilder, GraphFlow
from autogen_core import CancellationToken

from agents.tutor import (
    assessment,
    faculty,
    focus_gate,
    gaze_coach,
    grading,
    knowledge,
    mastery,
    reasoning,
    router,
    similar,
    socratic,
)
from agents.tutor.turn import Turn


class _ModuleAgent(BaseChatAgent):
    """Runs a module's `run(turn)` off the event loop, so that branches which wait on a server overlap."""

    def __init__(self, module: ModuleType, turn: Turn) -> None:
        super().__init__(module.__name__.rpartition(".")[2], module.__doc__ or "")
        self._module = module
        self._turn = turn

    @property
    def produced_message_types(self) -> Sequence[type[BaseChatMessage]]:
        return (TextMessage,)

    async def on_messages(
        self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken
    ) -> Response:
        outcome = await asyncio.to_thread(self._module.run, self._turn)
        return Response(chat_message=TextMessage(content=outcome, source=self.name))

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        """It keeps no state of its own."""


def run_turn(turn: Turn) -> list[str]:
    """Fills in `turn.reply`, and returns the names of the agents that ran, in order."""
    modules = (
        gaze_coach,
        focus_gate,
        grading,
        assessment,
        socratic,
        mastery,
        router,
        similar,
        reasoning,
        knowledge,
        faculty,
    )
    agents = {module: _ModuleAgent(module, turn) for module in modules}
    graph = DiGraphBuilder()
    for agent in agents.values():
        graph.add_node(agent)
    graph.add_edge(agents[focus_gate], agents[grading], lambda message: message.to_text() == focus_gate.PASSED)
    graph.add_edge(
        agents[focus_gate], agents[mastery], lambda message: message.to_text() == focus_gate.FAILED, "missed"
    )
    edges = [(gaze_coach, focus_gate), (mastery, router)]
    edges += [edge for module in (assessment, socratic) for edge in ((grading, module), (module, mastery))]
    # The references stand beside the message, so the faculty doesn't wait for PubMed.
    for helper in (similar, reasoning):
        edges += [(router, helper), (helper, knowledge), (helper, faculty)]
    for source, target in edges:
        graph.add_edge(agents[source], agents[target])
    flow = GraphFlow(graph.get_participants(), graph.build()).run(task="A learner has taken a turn.")
    # On a thread of its own, since the caller's may already run an event loop, as a notebook's does.
    with ThreadPoolExecutor(1, "workflow") as pool:
        result = pool.submit(asyncio.run, flow).result()
    return [message.source for message in result.messages[1:]]
