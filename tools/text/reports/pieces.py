"""Text as the tagger of reports sees it, in training and in use: word pieces, with each finding's name masked.

A masked name is one piece, whichever finding it is, so an educator's own finding is read as well as a bundled one.
"""

import re
from dataclasses import dataclass

from tools.text.encoder import readable, tokenizer
from tools.text.names import Name, find_terms
from tools.text.spelling import make_plain

WORD, NAME, LINE_BREAK = KINDS = range(3)
_STAND_IN = "infection"  # any noun of one piece would do: its kind tells it from the word itself
# Dictated punctuation, the row of dots on a form, and a word that was blanked for privacy.
_DICTATED = re.compile(
    r"(?P<stop>\bperiod\b(?! of)|\bnext (?:line|paragraph)\b|\bnewline\b|\bsemi ?colon\b)"
    r"|(?P<colon>(?<!the )(?<!of )\bcolon\b(?! (?:ca\b|cancer|carcinoma|interpos))|\.{4,})|[{}]|\bx{4,}\b"
)
_STOPS = frozenset(".;!")


@dataclass(frozen=True)
class Piece:
    id: int
    kind: int
    start: int  # in the text as it was written
    end: int
    word: int  # pieces of one word share a number
    sentence: int
    name: Name | None = None


def pieces_of(text: str) -> list[Piece]:
    plain = make_plain(text)
    names = {name.start: name for name in find_terms(plain.text) if not _is_only_a_look(name, plain.text)}
    characters = list(_DICTATED.sub(_punctuation, readable(plain.text)))
    for name in names.values():
        characters[name.start : name.end] = "x".ljust(name.end - name.start)
    for gap in re.finditer(r"\n\s*", plain.text):
        characters[gap.start()] = ";"
    masked = "".join(characters)
    encoded = tokenizer().encode(masked, add_special_tokens=False)
    pieces: list[Piece] = []
    sentence = 0
    words = [word or 0 for word in encoded.word_ids]
    for number, (start, end), word in zip(encoded.ids, encoded.offsets, words, strict=True):
        if named := names.get(start):
            span = plain.original_span(named.start, named.end)
            pieces.append(Piece(_id_of(_STAND_IN), NAME, *span, word, sentence, named))
            continue
        kind = LINE_BREAK if plain.text[start] == "\n" else WORD
        pieces.append(Piece(number, kind, *plain.original_span(start, end), word, sentence))
        is_decimal_point = masked[start - 1 : start].isdigit() and masked[end : end + 1].isdigit()
        sentence += masked[start:end] in _STOPS and not is_decimal_point
    return pieces


def _is_only_a_look(name: Name, text: str) -> bool:
    """A nodule that is "likely a granuloma" is still a nodule. A nodular opacity isn't, so the tagger must see it."""
    return name.finding == "nodule" and text.startswith("nodular", name.start)


def _id_of(piece: str) -> int:
    return tokenizer().token_to_id(piece) or 0


def _punctuation(dictated: re.Match[str]) -> str:
    return {"stop": ".", "colon": ":"}.get(dictated.lastgroup or "", "").ljust(len(dictated[0]))


def framed(pieces: list[Piece]) -> list[tuple[int, int, int]]:
    """The network's inputs, between the encoder's own two marks: each piece's id, kind and sentence."""
    first, last = _id_of("[CLS]"), _id_of("[SEP]")
    rows = [(piece.id, piece.kind, piece.sentence) for piece in pieces]
    return [(first, WORD, pieces[0].sentence), *rows, (last, WORD, pieces[-1].sentence)]
