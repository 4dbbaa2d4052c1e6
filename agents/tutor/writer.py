"""How a tutor agent asks the language model, if there is one."""

import functools
import json
from collections.abc import Iterator

import yaml

from agents.tutor.disclosure import whole_sentences
from agents.tutor.turn import Turn
from assets import asset_path
from tools.errors import ModelError

REPLY_TOKENS = 160
FELL_BACK = "rule-based (the language model failed)"


@functools.cache
def _instructions() -> dict[str, str]:
    return yaml.safe_load(asset_path("prompts", "tutor.yaml").read_text("utf-8"))


def write(turn: Turn, agent: str, facts: dict[str, object]) -> str:
    """Unreleased text: pass it through `disclosure`. Empty if there is no model, or if it has failed in this turn."""
    return ["", *drafts(turn, agent, facts)][-1]


def drafts(turn: Turn, agent: str, facts: dict[str, object]) -> Iterator[str]:
    """The text so far, as each sentence ends and once more when it is whole. A failure takes it all back."""
    language, arm = turn.services.language, turn.state.options.study
    if language is None or turn.reply.author == FELL_BACK or (arm and arm.control):
        return
    messages = [{"role": "system", "content": _instructions()[agent]}, {"role": "user", "content": json.dumps(facts)}]
    text = told = ""
    try:
        for piece in language.stream(messages, REPLY_TOKENS):
            text += piece
            if (ended := whole_sentences(text)) != told:
                yield (told := ended)
    except ModelError:
        turn.reply.author, text = FELL_BACK, ""
    yield text.strip()
