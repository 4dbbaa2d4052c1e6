"""IMACT-CXR's orchestrator: a plain function that decides which agents take part in a turn, and what each is given.

AutoGen is only the transport: it delivers each `ask`.
"""

import asyncio
import functools
import threading
from collections.abc import Callable

from agents.tutor import ledger, router
from agents.tutor.members import (
    assessment,
    discussion,
    faculty,
    focus_gate,
    gaze_coach,
    hints,
    knowledge,
    listener,
    mastery,
    reasoning,
    replies,
    report_marker,
    similar,
    socratic,
)
from agents.tutor.messages import (
    Assessed,
    AssessmentTask,
    Brief,
    CaseShelf,
    GateVerdict,
    GazeTask,
    Heard,
    LookUp,
    Marked,
    ReasoningTask,
    ShelfTask,
    Turn,
    TurnResult,
    WritingTask,
)
from agents.tutor.runtime import Message, Result, Runtime, name_of_agent
from tools.language import Language
from tools.services import Services
from tools.teaching.schema import Reply
from tools.vision.study import Study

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
    similar.find,
    knowledge.look_up,
    faculty.respond_with_model,
)
_starting = threading.Lock()


def run_turn(turn: Turn, services: Services, shelf: CaseShelf, tell: Callable[[str], None]) -> TurnResult:
    """Take one turn. `tell` is given the reply so far, while a language model writes."""
    runtime = started_runtime()
    return runtime.run(_Orchestrator(runtime, services, shelf, tell).take(turn))


def started_runtime() -> Runtime:
    with _starting:
        return _runtime()


@functools.cache
def _runtime() -> Runtime:
    return Runtime([*_QUICK, *_WAITING], _WAITING)


class _Orchestrator:
    def __init__(self, runtime: Runtime, services: Services, shelf: CaseShelf, tell: Callable[[str], None]) -> None:
        self._runtime, self._shelf, self._tell = runtime, shelf, tell
        # Fetched on the caller's thread: a service is built at its first use, which must not hold up the shared loop.
        self._library, self._models = services.cases, services.models
        self._pubmed, self._language = services.pubmed, services.language
        self._search_order = services.settings.gaze_order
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
        with_shelf = ShelfTask(marked, self._shelf)
        discussed = await self.ask(discussion.answer, with_shelf) if routes.discussion else None
        alike = await self.ask(similar.find, with_shelf) if routes.similar else None
        to_reason = ReasoningTask(marked, lambda: reasoning.reasoning_on(self._library, self._models, turn.case))
        walkthrough = await self.ask(reasoning.walk_through, to_reason) if routes.reasoning else None
        brief = Brief(marked, traced, hint, question, discussed, alike, walkthrough)

        asked = discussed.look_up if discussed else ()
        topics = tuple(dict.fromkeys((*asked, *routes.topics)))
        look_up = LookUp(marked, topics, asked, self._pubmed, self._language)
        responding = self._respond(brief)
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
            task = GazeTask(turn, lambda: Study(self._library.film(turn.case), self._models), self._search_order)
            gaze = await self.ask(gaze_coach.coach, task)
        if turn.state.pending and kind not in ("answer", "request"):
            judged = await self.ask(replies.judge, heard)
        # Words that don't answer the tutor's question may still describe the film.
        answers = kind == "answer" or (kind == "reply" and not (judged or heard.said.asks or turn.state.outcome))
        if answers and turn.state.options.report:
            report = await self.ask(report_marker.mark, heard)
        elif answers:
            gate = await self.ask(focus_gate.check, heard)
        if gate and gate.to_assess:
            assessed = await self._assess(gate)
        return ledger.after_marking(heard, gaze, gate, assessed, report, judged)

    async def _assess(self, gate: GateVerdict) -> Assessed:
        if language := self._writer(gate.heard.turn):
            return await self.ask(assessment.assess_with_model, AssessmentTask(gate, language))
        return await self.ask(assessment.assess, gate)

    async def _respond(self, brief: Brief) -> Reply:
        if language := self._writer(brief.marked.turn):
            return await self.ask(faculty.respond_with_model, WritingTask(brief, language, self._tell))
        return await self.ask(faculty.respond, brief)

    def _writer(self, turn: Turn) -> Language | None:
        """The language model, unless there is none or the learner is in a study's control arm."""
        return None if turn.state.options.control else self._language
