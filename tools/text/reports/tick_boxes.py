"""Reads a form's tick boxes. Whether a box goes with the name before it or after it is a matter of layout."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.text.reports.tagging import Tag

_BOX = r"(?:(?P<ticked>\[[xX\u2713]\]|\([xX]\)|[\u2611\u2612])|\[ ?\]|\( \)|\u2610)"
_BOX_BEFORE, _BOX_AFTER = re.compile(rf"{_BOX} *$"), re.compile(rf" *{_BOX}")
_REACH = 8  # characters


def with_boxes_read(text: str, tags: Sequence[Tag]) -> list[Tag]:
    """Where every name has a box on the same side of it, the boxes decide."""
    names = [each for each in tags if each.name]
    before = [_BOX_BEFORE.search(text, max(0, each.span[0] - _REACH), each.span[0]) for each in names]
    after = [_BOX_AFTER.match(text, each.span[1]) for each in names]
    if all(before) == all(after):
        return list(tags)
    boxes = dict(zip(names, before if all(before) else after, strict=True))
    return [
        replace(each, stance="affirmed" if box["ticked"] else "denied", sure=True)
        if (box := boxes.get(each))
        else each
        for each in tags
    ]
