"""The agent's head: a language model while it behaves, and the built-in planner otherwise."""

import ast
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from smolagents import ActionStep, ChatMessage, MessageRole, Model

from agents.aura.planner import Move, Observation, Plan
from tools.errors import ModelError
from tools.language import Language, Message

PLANNER = "built-in planner (rule-based)"
BAD_STEPS_ALLOWED = 2
REPLY_TOKENS = 400
ANSWER_IF_READY = "\nThe question was: {} If the results answer it, call final_answer now."
ANSWER_NOW = "\nYou have that already. Call final_answer now, with your answer to: {}"
_CODE_BLOCK = re.compile(r"(?:```(?:python|py)?|<code>)\s*(.*?)\s*(?:```|</code>|$)", re.DOTALL)


def observation_of(step: ActionStep) -> str:
    """What a step's code printed or returned, without smolagents' headings."""
    if step.error:
        return f"Error: {step.error}"
    printed, _, value = (
        (step.observations or "").removeprefix("Execution logs:\n").partition("Last output from code snippet:\n")
    )
    return (printed + (value if value != "None" else "")).strip()


def thought_of(reply: str) -> str:
    return _CODE_BLOCK.split(reply)[0].strip().removeprefix("Thought:").strip()


class Driver(Model):
    def __init__(
        self, language: Language | None, plan: Plan, earlier: list[Message], checkpoint: Callable[[], None]
    ) -> None:
        super().__init__(model_id=language.name if language else PLANNER)
        self.notices: list[str] = []
        self.steps: list[ActionStep] = []  # the agent appends each as it ends
        self.reply = ""
        self._language = language
        self._plan = plan
        self._planning = False
        self._earlier = earlier
        self._checkpoint = checkpoint

    @property
    def planner_answered(self) -> bool:
        return self._planning

    def generate(self, messages: list[ChatMessage], *_: Any, **__: Any) -> ChatMessage:
        self._checkpoint()
        move = None
        if self._language and not self._planning:
            try:
                move = self._ask(self._language, messages)
            except ModelError as error:
                self.notices.append(f"{error} The built-in planner took over.")
                self.model_id = PLANNER
        move = move or self._plan_next()
        self.reply = f"Thought: {move.thought}\n```python\n{move.code}\n```"
        return ChatMessage(MessageRole.ASSISTANT, self.reply)

    def _ask(self, language: Language, messages: list[ChatMessage]) -> Move:
        codes = [
            step.code_action
            for step in self.steps
            if not step.error and "make_candidate" not in (step.code_action or "")
        ]
        if sum(bool(step.error) for step in self.steps) + len(codes) - len(set(codes)) > BAD_STEPS_ALLOWED:
            raise ModelError("The language model kept writing code that failed or repeated itself.")
        system, task = (_text(message) for message in messages[:2])
        question = task.removeprefix("New task:\n")
        talk = [{"role": "system", "content": system}, *self._earlier]
        talk.append({"role": "user", "content": f"Question: {question}"})
        for step in self.steps:
            talk.append({"role": "assistant", "content": str(step.model_output)})
            talk.append({"role": "user", "content": f"Result: {observation_of(step)}"})
        if codes:  # a small model forgets the question, and goes on calling tools
            talk[-1]["content"] += (ANSWER_NOW if len(codes) > len(set(codes)) else ANSWER_IF_READY).format(question)
        # Asked on another thread, so that Stop needn't wait for a slow server.
        pool = ThreadPoolExecutor(1)
        asked = pool.submit(language.complete, talk, REPLY_TOKENS, ("\nResult:", "\nQuestion:"))
        pool.shutdown(wait=False)
        while not wait([asked], 0.1).done:
            self._checkpoint()
        reply = asked.result()
        if block := _CODE_BLOCK.search(reply):
            return Move(thought_of(reply), block[1])
        if codes and reply.strip() and "(" not in reply.split()[0]:  # prose, after a tool has run, is its answer
            return Move("That answers it.", f"final_answer({thought_of(reply)!r})")
        return Move("", reply or "no code")

    def _plan_next(self) -> Move:
        try:
            if not self._planning:
                self._planning = True
                return next(self._plan)
            return self._plan.send(self._last_observation())
        except StopIteration as finished:
            return Move("That answers it.", f"final_answer({chr(10).join(finished.value)!r})")

    def _last_observation(self) -> Observation:
        if self.steps[-1].error:
            return {"failed": True, "summary": "A tool failed unexpectedly, so I can't answer that."}
        return ast.literal_eval(observation_of(self.steps[-1]))


def _text(message: ChatMessage) -> str:
    content = message.content or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
