"""Reads what a form says by its layout: tick boxes, chosen options, columns for the sides, and codes with a key."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.observation import Side, joint_side
from tools.text.places import side_in, size_in, zones_in
from tools.text.reports.tagging import Tag
from tools.text.reports.tags import Stance
from tools.text.spelling import any_of, normalise

_BOX = r"(?:(?P<ticked>\[[xX\u2713]\]|\([xX]\)|[\u2611\u2612])|\[ ?\]|\( \)|\u2610)"
_BOX_BEFORE, _BOX_AFTER = re.compile(rf"{_BOX} *$"), re.compile(rf" *{_BOX}")
_REACH = 8  # characters
_OPTIONS = re.compile(r": *[^/\n.:]{1,30}(?:/[^/\n.:]{1,30})+(?=[\n.]|$)")
_CELL_END = re.compile(r"\||\t+| / | {2,}")
_ANSWERS: dict[Stance, re.Pattern[str]] = {
    "denied": any_of(r"absent|no|none|nil|negative|not \w+|clear|normal|n|0|-"),
    "hedged": any_of(r"possibl\w+|equivocal|uncertain|unsure|indeterminate|maybe|query|suspected|doubtful|\?"),
    "affirmed": any_of(r"present|yes|definite\w*|positive|probabl\w+|seen|y|x|\++"),
}
_CODE_AND_MEANING = re.compile(r"(?<![\w.])(\d) ?[=:-]? ?((?:not )?[a-z]+)(?= *(?:[,;.)/\n\d]|$))", re.IGNORECASE)
_CODE = re.compile(r"[ :=.-]*(\d)(?![.,]?\d| ?[cm]m)")


def with_forms_read(text: str, tags: Sequence[Tag]) -> list[Tag]:
    tags = [_as_chosen(text, each) for each in _with_boxes_read(text, tags)]
    return _with_codes_read(text, _with_columns_read(text, tags))


def _with_boxes_read(text: str, tags: Sequence[Tag]) -> list[Tag]:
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


def _as_chosen(text: str, said: Tag) -> Tag:
    """In "Effusion: none / (right) / left", the one option in brackets, or in capitals, is the answer."""
    listed = _OPTIONS.match(text, said.span[1]) if said.name else None
    options = [each.strip() for each in listed[0][1:].split("/")] if listed else []
    chosen = [each[1:-1] for each in options if each[:1] + each[-1:] in ("()", "[]")]
    chosen = [normalise(each) for each in chosen or [each for each in options if each.isupper() and len(each) > 1]]
    if len(chosen) != 1 or not any(_answer(normalise(each)) == "denied" for each in options):
        return said
    side = side_in(chosen[0])
    stance = _answer(chosen[0], measures=True) or ("affirmed" if side else None)
    return replace(said, stance=stance, side=side, sure=True) if stance else said


def _with_columns_read(text: str, tags: Sequence[Tag]) -> list[Tag]:
    """Under a heading such as "Finding | Right | Left", each cell speaks for its side."""
    read = {each: each for each in tags}
    sides: list[Side | None] = []
    for row in re.finditer(r".+", text):
        cells = _cells(row[0])
        headings = [side_in(cell) if len(cell.split()) <= 2 else None for cell in cells]
        if headings[-2:] in (["right", "left"], ["left", "right"]) and not any(_on(row, each) for each in tags):
            sides = [None, *headings[-2:]]
        elif len(cells) == len(sides):
            for said in (each for each in tags if _on(row, each)):
                column = len(_cells(text[row.start() : said.span[1]])) - 1
                read[said] = replace(said, side=sides[column]) if column else _by_its_cells(said, cells, sides)
    return list(read.values())


def _cells(row: str) -> list[str]:
    return [normalise(cell).strip() for cell in _CELL_END.split(re.sub(r"\s*\|\s*", "|", row).strip("| "))]


def _on(row: re.Match[str], said: Tag) -> bool:
    return bool(said.finding) and row.start() <= said.span[0] and said.span[1] <= row.end()


def _by_its_cells(said: Tag, cells: Sequence[str], sides: Sequence[Side | None]) -> Tag:
    """A cell that can't be read leaves the whole row unread."""
    answers = {side: _answer(cell or "no", measures=True) for side, cell in zip(sides[1:], cells[1:], strict=True)}
    if None in answers.values():
        return replace(said, sure=False)
    stance = next(each for each in reversed(_ANSWERS) if each in answers.values())
    side = joint_side(side for side, answer in answers.items() if answer != "denied")
    return replace(said, stance=stance, side=side, sure=True)


def _answer(words: str, measures: bool = False) -> Stance | None:
    """With `measures`, a size or a place says yes too."""
    measured = measures and (size_in(words) or zones_in(words) or re.search(r"\d ?[cm]m", words))
    fallback: Stance | None = "affirmed" if measured else None
    return next((stance for stance, pattern in _ANSWERS.items() if pattern.search(words)), fallback)


def _with_codes_read(text: str, tags: Sequence[Tag]) -> list[Tag]:
    """After a key such as "0 = absent, 1 = possible, 2 = definite", the digit beside a name decides."""
    key = {code: stance for code, words in _CODE_AND_MEANING.findall(text) if (stance := _answer(words.lower()))}
    if not {"denied", "affirmed"} <= set(key.values()):
        return list(tags)
    codes = {each: code[1] for each in tags if each.name and (code := _CODE.match(text, each.span[1]))}
    return [replace(each, stance=key[codes[each]], sure=True) if codes.get(each) in key else each for each in tags]
