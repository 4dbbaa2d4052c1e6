"""AURA's loop (its Algorithm 1) on a smolagents CodeAgent."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml
from smolagents import EMPTY_PROMPT_TEMPLATES, ActionStep, AgentError, CodeAgent, FinalAnswerStep, LogLevel, ToolCall
from smolagents.monitoring import AgentLogger

from agents.aura.driver import Driver, observation_of, thought_of
from agents.aura.intent import read_intents
from agents.aura.planner import Planner
from agents.aura.policy import GuardedExecutor
from agents.aura.toolbox import build_tools
from agents.aura.verify import Claim, verify
from agents.aura.workspace import Counterfactual, ToolResult, Workspace
from assets import asset_path
from tools.errors import InputError
from tools.film.geometry import Box
from tools.language import Language
from tools.vision.study import Study

MOST_STEPS = 25  # as in the paper's code
LONGEST_QUESTION = 1000
REMEMBERED_EXCHANGES = 4


@dataclass(eq=False)
class Step:
    number: int
    thought: str
    code: str
    observation: str = ""
    results: list[tuple[str, ToolResult]] = field(default_factory=list)
    seconds: float | None = None  # None while it runs

    @property
    def is_answer(self) -> bool:
        return self.code.startswith("final_answer(") and not self.results


@dataclass(eq=False)
class Exchange:
    """One question, filled in as the agent works."""

    question: str
    steps: list[Step] = field(default_factory=list)
    answer: str | None = None
    claims: list[list[Claim]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    driver: str = ""
    counterfactual: Counterfactual | None = None

    def as_json(self) -> dict[str, Any]:
        made = self.counterfactual
        return {
            "question": self.question,
            "steps": [
                {
                    "thought": s.thought,
                    "code": s.code,
                    "observation": s.observation,
                    "seconds": round(s.seconds or 0, 3),
                }
                for s in self.steps
            ],
            "answer": self.answer,
            "unsupported": [fault for paragraph in self.claims for claim in paragraph for fault in claim.unsupported],
            "notices": self.notices,
            "driver": self.driver,
            "candidates": [c.as_json() | {"chosen": c is made.winner} for c in made.search.candidates] if made else [],
        }


class Conversation:
    def __init__(self, study: Study | None, language: Language | None = None, most_steps: int = MOST_STEPS) -> None:
        self.workspace = Workspace(study)
        self.exchanges: list[Exchange] = []
        self._language = language
        self._most_steps = most_steps
        self._busy = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._busy.locked()

    def stop(self) -> None:
        if self.busy:
            self.workspace.stop.set()

    def ask(self, question: str, boxes: tuple[Box, ...] = ()) -> Iterator[Exchange]:
        """Yields the exchange each time that it grows: as a step starts, as it ends, and with the answer."""
        if not question.strip():
            raise InputError("Type a question first.")
        if len(question) > LONGEST_QUESTION:
            raise InputError(f"Keep the question under {LONGEST_QUESTION} characters.")
        if not self._busy.acquire(blocking=False):
            raise InputError("The last question is still being answered. Wait for it, or press Stop.")
        exchange = Exchange(question.strip())
        try:
            self.workspace.stop.clear()
            self.workspace.begin(boxes)
            yield from self._run(exchange)
        finally:
            exchange.answer = exchange.answer or "Stopped."
            self.workspace.stop.clear()
            self._busy.release()

    def _run(self, exchange: Exchange) -> Iterator[Exchange]:
        space, before = self.workspace, self.workspace.counterfactual
        log: list[tuple[str, ToolResult]] = []
        agent, driver = self._agent(exchange.question, log)
        self.exchanges.append(exchange)
        yield exchange
        answer, started = None, time.perf_counter()
        context = ("" if space.study else " (No film is open.)") + (
            " (The user has drawn a box.)" if space.user_boxes else ""
        )
        try:
            for event in agent.run(exchange.question + context, stream=True):
                if isinstance(event, ToolCall):
                    exchange.steps.append(
                        Step(len(exchange.steps) + 1, thought_of(driver.reply), str(event.arguments))
                    )
                    yield exchange
                    started = time.perf_counter()
                elif isinstance(event, ActionStep):
                    driver.steps.append(event)
                    if exchange.steps and (step := exchange.steps[-1]).seconds is None:
                        step.observation = "Stopped." if space.stop.is_set() and event.error else observation_of(event)
                        step.results, step.seconds = log.copy(), time.perf_counter() - started
                        log.clear()
                    exchange.counterfactual = space.counterfactual if space.counterfactual is not before else None
                    yield exchange
                    if len(driver.steps) == self._most_steps and not event.is_final_answer:
                        exchange.notices.append("I reached my step limit. This is what I know so far.")
                        break
                elif isinstance(event, FinalAnswerStep):
                    answer = str(
                        event.output["summary"]
                        if isinstance(event.output, dict) and "summary" in event.output
                        else event.output
                    )
        except AgentError:
            if not space.stop.is_set():
                raise
            exchange.notices.append("Stopped. This is what I know so far.")
        evidence = [(step.number, result) for step in exchange.steps for _, result in step.results]
        exchange.answer = (
            answer or "\n".join(dict.fromkeys(result.summary for _, result in evidence)) or "Nothing yet."
        )
        exchange.claims = verify(exchange.answer, evidence, trusted=driver.planner_answered)
        exchange.notices += driver.notices
        exchange.driver = driver.model_id or ""
        yield exchange

    def _agent(self, question: str, log: list[tuple[str, ToolResult]]) -> tuple[CodeAgent, Driver]:
        space = self.workspace
        plan = Planner(space.study is not None).plan(read_intents(question, space.focus, bool(space.user_boxes)))
        earlier = [
            {"role": role, "content": content}
            for past in self.exchanges[-REMEMBERED_EXCHANGES:]
            for role, content in (
                ("user", f"Question: {past.question}"),
                ("assistant", f"```python\nfinal_answer({past.answer!r})\n```"),
            )
        ]
        driver, tools = Driver(self._language, plan, earlier, space.checkpoint), build_tools(space, log)
        agent = CodeAgent(
            tools,
            driver,
            EMPTY_PROMPT_TEMPLATES | yaml.safe_load(asset_path("prompts", "aura.yaml").read_text("utf-8")),
            executor=GuardedExecutor(tool.name for tool in tools),
            code_block_tags="markdown",
            max_steps=self._most_steps,
            logger=AgentLogger(LogLevel.OFF),
        )
        return agent, driver
