"""How a tutor agent asks a language model."""

import functools
import json
from collections.abc import Iterator, Mapping

import yaml

from assets import asset_path
from tools.errors import ModelError
from tools.language import CutShortError, Language
from tools.teaching.schema import storable

REPLY_TOKENS = 300


@functools.cache
def _instructions() -> dict[str, str]:
    return yaml.safe_load(asset_path("prompts", "tutor.yaml").read_text("utf-8"))


def write(language: Language, agent: str, facts: Mapping[str, object]) -> str:
    """Unreleased text: pass it through `disclosure`. Empty if the model fails."""
    try:
        return ["", *drafts(language, agent, facts)][-1]
    except ModelError:
        return ""


def drafts(language: Language, agent: str, facts: Mapping[str, object]) -> Iterator[str]:
    """The unreleased text so far, as it grows. Raises ModelError if the model fails."""
    messages = [
        {"role": "system", "content": _instructions()[agent]},
        {"role": "user", "content": json.dumps(facts, ensure_ascii=False)},
    ]
    text = ""
    try:
        for piece in language.stream(messages, REPLY_TOKENS):
            text += str(storable(piece))
            yield text
    except CutShortError:
        return  # its whole sentences still serve
