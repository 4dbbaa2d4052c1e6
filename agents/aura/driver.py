"""The agent's head: a language model while it behaves, and the built-in planner otherwise."""

import re
import textwrap
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from smolagents import ActionStep, ChatMessage, MessageRole, Model

from agents.aura.answer import Answer
from agents.aura.plans.inquiry import Steps
from agents.aura.results import FailedResult
from agents.aura.toolbox import Toolbox
from tools.errors import ModelError
from tools.language import Language, LanguageMessage

PLANNER = "built-in planner"
BAD_STEPS_ALLOWED = 2
REPLY_TOKENS = 600
LONGEST_OBSERVATION = 4000  # characters
ANSWER_IF_READY = "\nThe question was: {} If the results answer it, call final_answer now."
ANSWER_NOW = "\nYou have that already. Call final_answer now, with your answer to: {}"
_CODE_BLOCK = re.compile(r"(?:```(?:python|py)?|<code>)\s*(.*?)\s*(?:```|</code>|$)", re.DOTALL)
_SENT_BACK = "Check support failed with error: "  # smolagents' words for a final answer that fails its check
_TOOL_CRASHED = FailedResult("A tool failed unexpectedly, so I can't answer that.")


def observation_of(step: ActionStep) -> str:
    """What a step's code printed or returned, without smolagents' headings."""
    if step.error:
        return f"Error: {step.error}".replace(f"Error: {_SENT_BACK}", "Not accepted. ")[:LONGEST_OBSERVATION]
    logged = (step.observations or "").removeprefix("Execution logs:\n")
    printed, _, value = logged.partition("Last output from code snippet:\n")
    return (printed if value == "None" else printed + value).strip()[:LONGEST_OBSERVATION]


def thought_of(reply: str) -> str:
    return _CODE_BLOCK.split(reply)[0].strip().removeprefix("Thought:").strip()


class Driver(Model):
    def __init__(
        self,
        language: Language | None,
        plan: Steps[Answer],
        toolbox: Toolbox,
        earlier: list[LanguageMessage],
        checkpoint: Callable[[], None],
    ) -> None:
        super().__init__(model_id=language.name if language else PLANNER)
        self.notices: list[str] = []
        self.steps: list[ActionStep] = []  # the agent appends each as it ends
        self.thought = ""  # behind the latest step
        self.planned: Answer | None = None  # the planner's answer, once it has one
        self._language = language
        self._plan = plan
        self._toolbox = toolbox
        self._planning = False
        self._earlier = earlier
        self._checkpoint = checkpoint

    def generate(self, messages: list[ChatMessage], *_: Any, **__: Any) -> ChatMessage:
        self._checkpoint()
        step = None
        if self._language and not self._planning:
            try:
                step = self._ask(self._language, messages)
            except ModelError as error:
                self.notices.append(f"{error} The built-in planner took over.")
                self.model_id = PLANNER
        self.thought, code = step or self._plan_next()
        return ChatMessage(MessageRole.ASSISTANT, f"Thought: {self.thought}\n```python\n{code}\n```")

    def _ask(self, language: Language, messages: list[ChatMessage]) -> tuple[str, str]:
        """The model's thought and its code."""
        ran = [step.code_action or "" for step in self.steps if not step.error]
        codes = [code for code in ran if "make_candidate" not in code]
        sent_back = [step for step in self.steps if step.error and _SENT_BACK in str(step.error)]
        refused = sum(isinstance(result, FailedResult) for _, result in self._toolbox.log)
        repeats = len(codes) - len(set(codes))
        if len(self.steps) - len(ran) - len(sent_back) + max(repeats, refused) > BAD_STEPS_ALLOWED:
            raise ModelError("The language model kept writing code that failed or repeated itself.")
        system, task = (_text(message) for message in messages[:2])
        question = task.removeprefix("New task:\n")
        talk = [{"role": "system", "content": system}, *self._earlier]
        talk.append({"role": "user", "content": f"Question: {question}"})
        for step in self.steps:
            talk.append({"role": "assistant", "content": str(step.model_output)})
            talk.append({"role": "user", "content": f"Result: {observation_of(step)}"})
        if codes and not (
            sent_back and sent_back[-1] is self.steps[-1]
        ):  # a small model forgets the question, and goes on calling tools
            talk[-1]["content"] += (ANSWER_NOW if repeats else ANSWER_IF_READY).format(question)
        reply = self._complete(language, talk)
        if block := _CODE_BLOCK.search(reply):
            return thought_of(reply), block[1]
        if ran and reply.strip() and "(" not in reply.split()[0]:  # prose, after a tool has run, is its answer
            return "That answers it.", f"final_answer({thought_of(reply)!r})"
        return "", reply or "no code"

    def _complete(self, language: Language, talk: list[LanguageMessage]) -> str:
        """Asks the model on another thread, so that Stop needn't wait for a slow server."""
        pool = ThreadPoolExecutor(1)
        asked = pool.submit(language.complete, talk, REPLY_TOKENS, ("\nResult:", "\nQuestion:"))
        pool.shutdown(wait=False)
        while not wait([asked], 0.1).done:
            self._checkpoint()
        return asked.result()

    def _plan_next(self) -> tuple[str, str]:
        try:
            if self._planning:
                move = self._plan.send(_TOOL_CRASHED if self.steps[-1].error else self._toolbox.log[-1][1])
            else:
                self._planning = True
                move = next(self._plan)
        except StopIteration as finished:
            self.planned = finished.value
            shown = textwrap.shorten(finished.value.text, 1500).replace("`", "'")
            return "That answers it.", f"final_answer({shown!r})"
        # A backtick in the user's words would end the code block.
        return move.thought, move.code.replace("`", "'")


def _text(message: ChatMessage) -> str:
    content = message.content or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
