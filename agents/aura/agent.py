"""AURA's loop (its Algorithm 1) on a smolagents CodeAgent."""

import functools
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace

import yaml
from smolagents import EMPTY_PROMPT_TEMPLATES, ActionStep, AgentError, CodeAgent, FinalAnswerStep, LogLevel, ToolCall
from smolagents.monitoring import AgentLogger

from agents.aura.answer import Answer, paragraph
from agents.aura.context import in_context
from agents.aura.driver import PLANNER, Driver, observation_of
from agents.aura.exchange import Exchange, Step
from agents.aura.planner import add_urgent, plan_answer, rehearse
from agents.aura.plans.general import cannot_assess
from agents.aura.plans.inquiry import Inquiry
from agents.aura.policy import GuardedExecutor
from agents.aura.prose import read_prose
from agents.aura.toolbox import Toolbox
from agents.aura.verify import ToolEvidence, verify
from agents.aura.workspace import Workspace
from assets import asset_path
from tools.errors import CancelledError, InputError
from tools.film.geometry import Box
from tools.language import Language, LanguageMessage, whole_characters
from tools.text.questions.reader import read_request
from tools.text.questions.request import EDITS, Act, Part, Request
from tools.vision.study import Study

MOST_STEPS = 25  # as in the paper's code
LONGEST_QUESTION = 1000
LONGEST_ANSWER = 4000  # characters, of a language model's
MOST_QUESTIONS = 200  # about one film
REMEMBERED_EXCHANGES = 4
# No Observation can verify advice, so a language model never gives it.
FROM_THE_NOTES: tuple[Act, ...] = ("urgency", "tension", "differential", "next_step", "treatment")


class Conversation:
    def __init__(self, study: Study | None, language: Language | None = None, most_steps: int = MOST_STEPS) -> None:
        self.workspace = Workspace(study)
        self.exchanges: list[Exchange] = []
        self._language = language
        self._most_steps = most_steps
        self._last_part: Part | None = None
        self._told: set[str] = set()  # the findings that the answers so far have reported
        self._busy = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._busy.locked()

    def stop(self) -> None:
        if self.busy:
            self.workspace.stop.set()

    def ask(self, question: str, box: Box | None = None) -> Iterator[Exchange]:
        """Yields the exchange each time that it grows. `box` is the one that the user has selected."""
        question = whole_characters(question).strip()
        if not question:
            raise InputError("Type a question first.")
        if len(question) > LONGEST_QUESTION:
            raise InputError(f"Keep the question under {LONGEST_QUESTION} characters.")
        yield from self.respond(read_request(question), box)

    def respond(self, request: Request, box: Box | None = None) -> Iterator[Exchange]:
        """Answers a question that has already been read, as `ask` does."""
        if len(self.exchanges) >= MOST_QUESTIONS:
            raise InputError(f"That is {MOST_QUESTIONS} questions on this film. Download them, then open it again.")
        if not self._busy.acquire(blocking=False):
            raise InputError("The last question is still being answered. Wait for it, or press Stop.")
        space = self.workspace
        request = in_context(request, self._last_part, has_box=box is not None)
        exchange = Exchange(request, space.study.film if space.study else None)
        try:
            space.stop.clear()
            if space.study:
                space.study.forget_stand_ins()  # so that asking again tries a failed model again
            boxed = [part for part in request.parts if part.in_box]
            space.begin(box if boxed else None, edit_in_box=any(part.edits for part in boxed))
            self.exchanges.append(exchange)
            yield exchange
            yield from self._run(exchange)
        finally:
            exchange.answer = exchange.answer or "Stopped."
            space.stop.clear()
            self._busy.release()

    def _run(self, exchange: Exchange) -> Iterator[Exchange]:
        request, toolbox = exchange.request, Toolbox(self.workspace, exchange.request)
        inquiry, answer = self._inquiry(), None
        language = self._language if _suits_a_language_model(request) else None
        driver = Driver(language, plan_answer(request, inquiry), toolbox, self._earlier(), self.workspace.checkpoint)
        try:
            prose = yield from self._loop(exchange, driver, toolbox)
            answer = driver.planned or (self._reviewed(prose, exchange, inquiry, toolbox) if prose else None)
        except (AgentError, CancelledError):
            if not self.workspace.stop.is_set():
                raise
            exchange.notices.append("Stopped. This is what I know so far.")
        answer = answer or _known_so_far(exchange)
        exchange.paragraphs = verify(answer, self._evidence(exchange), inquiry.reading)
        exchange.verdict, exchange.offers = answer.verdict, answer.offers
        exchange.observations = inquiry.reading.observations if inquiry.reading else ()
        exchange.notices += driver.notices
        exchange.driver = driver.model_id or ""
        exchange.answer = answer.text
        self._remember(request, answer, inquiry)
        yield exchange

    def _loop(self, exchange: Exchange, driver: Driver, toolbox: Toolbox) -> Generator[Exchange, None, str]:
        """Runs the agent, a step at a time. Returns its final answer, which is empty if it ran out of steps."""
        space, before = self.workspace, self.workspace.counterfactual
        logged, started = 0, time.perf_counter()
        for event in _closed_quietly(self._agent(driver, toolbox).run(self._task(exchange.request), stream=True)):
            if isinstance(event, ToolCall):
                exchange.steps.append(Step(len(exchange.steps) + 1, driver.thought, str(event.arguments)))
                if not exchange.steps[-1].is_answer:
                    yield exchange
                started = time.perf_counter()
            elif isinstance(event, ActionStep):
                driver.steps.append(event)
                if exchange.steps and (step := exchange.steps[-1]).seconds is None:
                    step.observation = "Stopped." if space.stop.is_set() and event.error else observation_of(event)
                    step.results, step.seconds = toolbox.log[logged:], time.perf_counter() - started
                    logged = len(toolbox.log)
                exchange.counterfactual = space.counterfactual if space.counterfactual is not before else None
                if not event.is_final_answer:
                    yield exchange
                if len(driver.steps) == self._most_steps and not event.is_final_answer:
                    exchange.notices.append("I reached my step limit. This is what I know so far.")
                    break
            elif isinstance(event, FinalAnswerStep):
                output = event.output.get("summary", event.output) if isinstance(event.output, dict) else event.output
                return whole_characters(str(output)).strip()[:LONGEST_ANSWER]
        return ""

    def _reviewed(self, prose: str, exchange: Exchange, inquiry: Inquiry, toolbox: Toolbox) -> Answer:
        """A language model's words, with the verdict, the limits and the urgent findings that the tools give."""
        request = exchange.request

        def planned(parts: list[Part]) -> Answer:
            if not parts:
                return Answer(())
            return rehearse(plan_answer(replace(request, parts=tuple(parts)), self._inquiry()), toolbox)

        unread = [part for part in request.parts if part.act == "not_assessed" or part.not_assessed]
        covered = [part for part in request.parts if part.act not in (*EDITS, "not_assessed", "unknown")]
        verdict = planned([part for part in request.parts if part.closed and part.act not in EDITS]).verdict
        answer = Answer((*read_prose(prose), *map(cannot_assess, unread)), verdict)
        checked = verify(answer, self._evidence(exchange))
        says_nothing = not any(each.tone == "modelled" for each in checked)
        if covered and (says_nothing or any(claim.unsupported for each in checked for claim in each.claims)):
            own = [each for each in planned(covered).paragraphs if each not in answer.paragraphs]
            answer = replace(answer, paragraphs=(*answer.paragraphs, paragraph("From the tools alone:"), *own))
        return rehearse(add_urgent(answer, inquiry), toolbox)

    def _inquiry(self) -> Inquiry:
        study = self.workspace.study
        return Inquiry(
            has_film=study is not None,
            readable=study is not None and study.readable,
            focus=self.workspace.focus,
            first=len(self.exchanges) == 1,
            told=frozenset(self._told),
        )

    def _evidence(self, exchange: Exchange) -> ToolEvidence:
        earlier = self.exchanges[-1 - REMEMBERED_EXCHANGES : -1]
        return [*((None, result) for past in earlier for _, result in past.results), *exchange.results]

    def _remember(self, request: Request, answer: Answer, inquiry: Inquiry) -> None:
        self._told |= {claim.finding for each in answer.paragraphs for claim in each.claims if claim.asserted}
        if asked := [part for part in request.parts if part.act not in ("thanks", "help", "unknown")]:
            self._last_part = asked[-1]
            self.workspace.focus = next(iter(asked[-1].findings), inquiry.focus)

    def _task(self, request: Request) -> str:
        hints = [request.text]
        if self.workspace.study is None:
            hints.append("(No film is open.)")
        if self.workspace.box:
            hints.append("(This is about the box that the user drew.)")
        return " ".join(hints)

    def _earlier(self) -> list[LanguageMessage]:
        talk = []
        for past in self.exchanges[-1 - REMEMBERED_EXCHANGES : -1]:
            talk.append({"role": "user", "content": f"Question: {past.question}"})
            talk.append({"role": "assistant", "content": f"```python\nfinal_answer({past.answer!r})\n```"})
        return talk

    def _agent(self, driver: Driver, toolbox: Toolbox) -> CodeAgent:
        tools = toolbox.for_agent()
        return CodeAgent(
            tools,
            driver,
            # Filling in the prompt takes longer than most answers, and the planner doesn't read it.
            EMPTY_PROMPT_TEMPLATES | ({} if driver.model_id == PLANNER else _prompts()),
            executor=GuardedExecutor(tool.name for tool in tools),
            code_block_tags="markdown",
            max_steps=self._most_steps,
            logger=AgentLogger(LogLevel.OFF),
        )


def _suits_a_language_model(request: Request) -> bool:
    """Tells whether a model may drive. It can't see the film, so of what no tool reads it could only invent."""
    acts = {part.act for part in request.parts}
    return not acts & set(FROM_THE_NOTES) and not acts <= {"not_assessed", "thanks"}


@functools.cache
def _prompts() -> dict[str, str]:
    return yaml.safe_load(asset_path("prompts", "aura.yaml").read_text("utf-8"))


def _known_so_far(exchange: Exchange) -> Answer:
    said = dict.fromkeys(each for _, result in exchange.results for each in result.paragraphs)
    return Answer(tuple(said) or (paragraph("Nothing yet."),))


def _closed_quietly(events: Generator[object, None, None]) -> Iterator[object]:
    """smolagents yields once more from a `finally`, which Python reports as an error when a run is abandoned."""
    try:
        for event in events:  # noqa: UP028 - `yield from` would pass the closing on
            yield event
    finally:
        with suppress(RuntimeError):
            events.close()
