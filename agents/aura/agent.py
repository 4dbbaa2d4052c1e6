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
from agents.aura.planner import whole_answer
from agents.aura.plans.inquiry import Inquiry, Steps
from agents.aura.policy import GuardedExecutor
from agents.aura.review import FinalAnswer, Review, is_for_the_model
from agents.aura.toolbox import Toolbox
from agents.aura.verify import ToolEvidence, verify
from agents.aura.workspace import FILM, Workspace
from assets import asset_path
from tools.counterfactual.search import editable
from tools.errors import CancelledError, InputError
from tools.film.geometry import Box
from tools.language import Language, LanguageMessage, whole_characters
from tools.text.questions.reader import read_request
from tools.text.questions.request import EDITS, Part, Request
from tools.vision.study import Study

MOST_STEPS = 25  # as in the paper's code
LONGEST_QUESTION = 1000
MOST_QUESTIONS = 200  # about one film
REMEMBERED_EXCHANGES = 4
LONGEST_RECALLED = 900  # characters, of an earlier question's results
NOTHING_TO_ADD = paragraph("That is all I have on it. If you meant something else, ask it another way.", tone="aside")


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
        edited = any(part.act in EDITS for past in self.exchanges for part in past.request.parts)
        yield from self.respond(read_request(question, edited), box)

    def respond(self, request: Request, box: Box | None = None) -> Iterator[Exchange]:
        """Answers a question that has already been read, as `ask` does."""
        if len(self.exchanges) >= MOST_QUESTIONS:
            raise InputError(f"That is {MOST_QUESTIONS} questions on this film. Download them, then open it again.")
        if not self._busy.acquire(blocking=False):
            raise InputError("The last question is still being answered. Wait for it, or press Stop.")
        space = self.workspace
        request = in_context(
            request, self._last_part, box is not None, space.shown.search.finding if space.shown else None
        )
        exchange = Exchange(request, space.study.film if space.study else None)
        try:
            space.stop.clear()
            if space.study:
                space.study.forget_stand_ins()  # so that asking again tries a failed model again
            before, space.history = space.history, space.history.then(request.told)
            exchange.request = replace(request, told=space.history.since(before, request.told))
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
        language = self._language if any(map(is_for_the_model, request.parts)) else None
        driver = Driver(language, whole_answer(request, inquiry), toolbox, self._earlier(), self.workspace.checkpoint)
        review, context = Review(request, self.workspace, toolbox, self._inquiry, self._earlier_results()), None
        try:
            final = yield from self._loop(exchange, driver, toolbox, review)
            answer = driver.planned
            if final and not answer:
                inquiry.recall(toolbox.log)
                answer = yield from self._by_rule(review.finish(final, inquiry), exchange, toolbox)
                context = review.context
        except (AgentError, CancelledError):
            if not self.workspace.stop.is_set():
                raise
            exchange.notices.append("Stopped. This is what I know so far.")
        answer = self._unless_repeated(answer or _known_so_far(exchange), exchange)
        exchange.paragraphs = verify(answer, [*self._earlier_results(), *exchange.results], inquiry.reading, context)
        exchange.verdict, exchange.offers = answer.verdict, answer.offers
        exchange.observations = inquiry.reading.observations if inquiry.reading else ()
        exchange.notices += driver.notices
        exchange.driver = driver.model_id or ""
        exchange.answer = answer.text
        self._remember(request, answer, inquiry)
        yield exchange

    def _by_rule(self, plan: Steps[Answer], exchange: Exchange, toolbox: Toolbox) -> Generator[Exchange, None, Answer]:
        """Follows a plan after the model has answered, with each call shown as a step."""
        before = self.workspace.counterfactual
        try:
            move = next(plan)
            while True:
                exchange.steps.append(step := Step(len(exchange.steps) + 1, f"By rule: {move.thought}", move.code))
                yield exchange
                started, result = time.perf_counter(), toolbox.run(move.tool, **move.arguments)
                step.observation, step.results = str(result.for_model()), [(move.tool, result)]
                step.seconds = time.perf_counter() - started
                if self.workspace.counterfactual is not before:
                    exchange.counterfactual = self.workspace.counterfactual
                move = plan.send(result)
        except StopIteration as finished:
            return finished.value

    def _unless_repeated(self, answer: Answer, exchange: Exchange) -> Answer:
        """Owns up where another question has just had the very same answer."""
        last = self.exchanges[-2] if len(self.exchanges) > 1 else None
        if last and last.answer == answer.text and last.question.lower() != exchange.question.lower():
            return replace(answer, paragraphs=(*answer.paragraphs, NOTHING_TO_ADD))
        return answer

    def _loop(
        self, exchange: Exchange, driver: Driver, toolbox: Toolbox, review: Review
    ) -> Generator[Exchange, None, dict[str, str] | None]:
        """Runs the agent, a step at a time. Returns its final answer, or None if it ran out of steps."""
        space, before = self.workspace, self.workspace.counterfactual
        logged, started = 0, time.perf_counter()
        for event in _closed_quietly(
            self._agent(driver, toolbox, review).run(self._task(exchange.request), stream=True)
        ):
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
                return event.output
        return None

    def _inquiry(self) -> Inquiry:
        space, study = self.workspace, self.workspace.study
        return Inquiry(
            has_film=study is not None,
            readable=study is not None and study.readable,
            focus=space.focus,
            first=len(self.exchanges) == 1,
            told=frozenset(self._told),
            history=space.history,
            news=self.exchanges[-1].request.told,
            aside=self.exchanges[-1].request.history,
            has_prior=bool(study and study.prior),
            has_lateral=bool(study and study.lateral),
            editable=editable(study) if study else {},
            has_edit=space.shown is not None,
            has_answerer=bool(study and study.models.fillers("answer")),
        )

    def _earlier_results(self) -> ToolEvidence:
        earlier = self.exchanges[-1 - REMEMBERED_EXCHANGES : -1]
        return [(None, result) for past in earlier for _, result in past.results]

    def _remember(self, request: Request, answer: Answer, inquiry: Inquiry) -> None:
        current = (each for each in answer.paragraphs if each.of == FILM)
        self._told |= {claim.finding for each in current for claim in each.claims if claim.asserted}
        if asked := [part for part in request.parts if part.act not in ("thanks", "help", "unknown", "recall")]:
            self._last_part = asked[-1]
            self.workspace.focus = next(iter(asked[-1].findings), inquiry.focus)

    def _task(self, request: Request) -> str:
        """The question, with what a colleague at the same screen would know."""
        space, study = self.workspace, self.workspace.study
        ruled = "; ".join(f'"{part.text}"' for part in request.parts if not is_for_the_model(part))
        hints = [
            "No film is open." if study is None else "",
            "A prior is open." if study and study.prior else "",
            "A lateral is open, which no tool reads." if study and study.lateral else "",
            "An edit is open." if space.shown else "",
            "This is about the box that the user drew." if space.box else "",
            f"History so far: {space.history.text}." if space.history else "",
            f"Hilum itself answers {ruled}, so leave that out." if ruled else "",
        ]
        return " ".join([request.text, *(f"({hint})" for hint in hints if hint)])

    def _earlier(self) -> list[LanguageMessage]:
        """The last exchanges. What the rules said is never put in the model's mouth."""
        talk = []
        for past in self.exchanges[-1 - REMEMBERED_EXCHANGES : -1]:
            own, ruled = (
                " ".join(
                    claim.text
                    for each in past.paragraphs
                    if (each.tone == "modelled") == mine
                    for claim in each.claims
                )
                for mine in (True, False)
            )
            results = " ".join(dict.fromkeys(result.summary for _, result in past.results))[:LONGEST_RECALLED]
            notes = f"\nThe tools gave: {results}" * bool(results) + f"\nHilum told the user: {ruled}" * bool(ruled)
            talk.append({"role": "user", "content": f"Question: {past.question}{notes}"})
            talk.append({"role": "assistant", "content": f"```python\nfinal_answer({own or 'See above.'!r})\n```"})
        return talk

    def _agent(self, driver: Driver, toolbox: Toolbox, review: Review) -> CodeAgent:
        def support(final: dict[str, str], *_: object, **__: object) -> bool:
            if driver.planned is None:
                review.check(final)
            return True

        tools = toolbox.for_agent()
        return CodeAgent(
            [*tools, FinalAnswer()],
            driver,
            # Filling in the prompt takes longer than most answers, and the planner doesn't read it.
            EMPTY_PROMPT_TEMPLATES | ({} if driver.model_id == PLANNER else _prompts()),
            executor=GuardedExecutor(tool.name for tool in tools),
            final_answer_checks=[support],
            code_block_tags="markdown",
            max_steps=self._most_steps,
            logger=AgentLogger(LogLevel.OFF),
        )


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
