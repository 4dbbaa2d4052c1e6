"""How a tutor agent asks the language model, if there is one."""

import functools
import json
from collections.abc import Iterator, Mapping

import yaml

from agents.tutor.messages import Turn
from assets import asset_path
from tools.errors import ModelError
from tools.language import CutShortError
from tools.teaching.schema import storable

REPLY_TOKENS = 160


@functools.cache
def _instructions() -> dict[str, str]:
    return yaml.safe_load(asset_path("prompts", "tutor.yaml").read_text("utf-8"))


def write(turn: Turn, agent: str, facts: Mapping[str, object]) -> str:
    """Unreleased text: pass it through `disclosure`. Empty if there is no model, or if it fails."""
    try:
        return ["", *drafts(turn, agent, facts)][-1]
    except ModelError:
        return ""


def drafts(turn: Turn, agent: str, facts: Mapping[str, object]) -> Iterator[str]:
    """The unreleased text so far, as it grows. Raises ModelError if the model fails."""
    if turn.services.language is None:
        return
    messages = [{"role": "system", "content": _instructions()[agent]}, {"role": "user", "content": json.dumps(facts)}]
    text = ""
    try:
        for piece in turn.services.language.stream(messages, REPLY_TOKENS):
            text += str(storable(piece))
            yield text
    except CutShortError:
        return  # its whole sentences still serve
