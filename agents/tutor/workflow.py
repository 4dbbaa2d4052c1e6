"""IMACT-CXR's orchestrator: each `ask` is a message through AutoGen, and each `if` a conditional edge."""

import asyncio
import functools
import threading
from collections.abc import Callable

from agents.tutor import (
    assessment,
    discussion,
    faculty,
    focus_gate,
    gaze_coach,
    hints,
    knowledge,
    ledger,
    listener,
    mastery,
    procedure,
    reasoning,
    replies,
    report_marker,
    router,
    similar,
    socratic,
)
from agents.tutor.messages import Brief, Heard, LookUp, Marked, Turn, TurnResult
from agents.tutor.runtime import Message, Result, Runtime, name_of_agent

_QUICK = (
    listener.listen,
    focus_gate.check,
    assessment.assess,
    report_marker.mark,
    replies.judge,
    mastery.trace,
    hints.choose,
    socratic.ask,
    reasoning.walk_through,
    faculty.respond,
)
_WAITING = (
    gaze_coach.coach,
    assessment.assess_with_model,
    discussion.answer,
    procedure.explain,
    similar.find,
    knowledge.look_up,
    faculty.respond_with_model,
)
_starting = threading.Lock()


def run_turn(turn: Turn) -> TurnResult:
    with _starting:
        runtime = _runtime()
    return runtime.run(_Orchestrator(runtime).take(turn))


@functools.cache
def _runtime() -> Runtime:
    return Runtime([*_QUICK, *_WAITING], _WAITING)


class _Orchestrator:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._called: list[str] = []

    async def ask(self, agent: Callable[[Message], Result], message: Message) -> Result:
        self._called.append(name_of_agent(agent))
        return await self._runtime.send(agent, message)

    async def take(self, turn: Turn) -> TurnResult:
        heard = await self.ask(listener.listen, turn)
        marked = await self._mark(heard)
        traced = await self.ask(mastery.trace, marked)
        routes = router.route(marked, traced)

        hint = await self.ask(hints.choose, marked) if routes.hint else None
        question = await self.ask(socratic.ask, marked) if routes.question else None
        answerer = procedure.explain if heard.said.about else discussion.answer
        discussed = await self.ask(answerer, marked) if routes.discussion else None
        alike = await self.ask(similar.find, marked) if routes.similar else None
        walkthrough = await self.ask(reasoning.walk_through, marked) if routes.reasoning else None
        brief = Brief(marked, traced, hint, question, discussed, alike, walkthrough)

        asked = discussed.look_up if discussed else ()
        look_up = LookUp(marked, tuple(dict.fromkeys((*asked, *routes.topics))), asked)
        responding = self.ask(faculty.respond_with_model if router.has_writer(turn) else faculty.respond, brief)
        if look_up.topics:  # the sources stand beside the message, so the faculty doesn't wait for PubMed
            reply, sources = await asyncio.gather(responding, self.ask(knowledge.look_up, look_up))
            reply = reply.model_copy(update={"references": [*reply.references, *sources.references]})
        else:
            reply = await responding
        return TurnResult(ledger.after_coaching(brief, look_up), reply, traced.rows, tuple(self._called))

    async def _mark(self, heard: Heard) -> Marked:
        turn, kind = heard.turn, heard.said.kind
        gaze = gate = assessed = report = judged = None
        if turn.submission.gaze and turn.state.options.uses("gaze") and not turn.state.outcome:
            gaze = await self.ask(gaze_coach.coach, turn)
        if turn.state.pending and kind in ("reply", "stuck"):
            judged = await self.ask(replies.judge, heard)
        # Words that don't answer the tutor's question may still describe the film.
        answers = kind == "answer" or (kind == "reply" and not judged and not turn.state.outcome)
        if answers and turn.state.options.report:
            report = await self.ask(report_marker.mark, heard)
        elif answers:
            gate = await self.ask(focus_gate.check, heard)
        if gate and gate.to_assess:
            assessor = assessment.assess_with_model if router.has_writer(turn) else assessment.assess
            assessed = await self.ask(assessor, gate)
        return ledger.after_marking(heard, gaze, gate, assessed, report, judged)
