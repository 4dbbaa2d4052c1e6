"""Gives a tag the narrower finding that its words name: a tension pneumothorax, or a raised hemidiaphragm.

The tagger reads these as their parent, or as an abnormality, so a key may gain one without the tagger being retrained.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.vocabulary import is_kind_of, vocabulary
from tools.text.names import find_keyed_only
from tools.text.places import side_in
from tools.text.reports.tagging import DENYING, Tag
from tools.text.spelling import any_of, make_plain, normalise

TENSION = "tension_pneumothorax"
_LOBE = r"(?:lobes?|[rl][uml]l|lingula)"
_NO_PART = r"(?!.*\b(?:\w*segment\w*|linear|plate|discoid|band|minor|mild|minimal|streaky|partial))"
_HEALED = r"(?:old|healed|healing|remote|chronic|united|callus)"
# What else in a finding's clause makes it one of these.
_IN_ITS_CLAUSE = {
    "lobar_collapse": re.compile(rf"^{_NO_PART}(?=.*\bcollaps|.*\bcomplete).*\b(?:{_LOBE}|lung)\b"),
    "metastases": any_of(r"metasta\w+|secondaries|cannon ?balls?"),
    "healed_rib_fracture": re.compile(rf"^(?!.*\b(?:acute|new|fresh|recent)\b).*\b{_HEALED}\b"),
    "misplaced_endotracheal_tube": any_of(r"ett?|endotracheal|intubat\w+|breathing tube"),
    "misplaced_enteric_tube": any_of(r"[no]gt?|[no]\w+gastric|ryle'?s|dobhoff|enteric|feeding"),
    "misplaced_central_line": any_of(r"line|picc|cvc|(?:central|venous|dialysis) catheter"),
}
# How an abnormality's own words describe one of these.
_IN_ITS_WORDS = {
    "cavity": re.compile(r"(?<!pleural )\bcavit|\babscess"),
    "clavicle_fracture": re.compile(r"^(?=.*(?:clavic|collar ?bone)).*(?:fractur|broken|break|non ?union|#)"),
    "healed_rib_fracture": re.compile(rf"^(?=.*\bribs?\b)(?=.*\b{_HEALED}\b).*(?:fractur|deform|injur)"),
    "hilar_enlargement": re.compile(r"^(?=.*\b(?:bi)?hil(?:um|a|ar)\b).*(?:enlarg|bulk|adenopath|node|promin|full)"),
    "raised_hemidiaphragm": re.compile(r"^(?=.*diaphragm).*(?:elevat|rais|high)"),
    "subcutaneous_emphysema": re.compile(r"^(?=.*\b(?:air|gas|emphysema)\b).*(?:subcut|surgical|tissue|wall|neck)"),
    "white_out": re.compile(
        r"whited? ?out|^(?=.*(?:opaque|(?:complete|total)\w* (?:white|opaci))).*(?:hemithorax|side|lung)"
    ),
}
_OF_A_BONE = re.compile("fractur|deform|broken")  # which bone it is may come later
_CLAUSE_END = re.compile(r"[,;.\n]|\b(?:with|and|but|due to|causing|from)\b", re.IGNORECASE)
_BESIDE_A_BARE_NAME = re.compile(r"\s*(?:(?:findings|impression): )?(?:a |right |left |bilateral )?\s*")
_REACH = 80  # characters
_DESCRIBING = ("other", "look", "incidental")


def with_kinds(text: str, tags: Sequence[Tag]) -> list[Tag]:
    plain = make_plain(text)
    names = [(name.finding, plain.original_span(name.start, name.end)) for name in find_keyed_only(plain.text)]
    tension = [each for each in tags if each.topic == "tension" and each.sure and each.stance == "affirmed"]

    def kind_of(said: Tag) -> str:
        found = [kind for kind, (start, end) in names if start < said.span[1] and said.span[0] < end]
        if said.topic in _DESCRIBING:
            words = normalise(text[slice(*said.span)])
            if said.topic == "look" or _OF_A_BONE.search(words):
                words = normalise(_clause(text, said))
            found += [kind for kind, pattern in _IN_ITS_WORDS.items() if pattern.search(words)]
            found = [kind for kind in found if kind in vocabulary()]
            # "Bone metastases" are no kind of nodule.
            return next((kind for kind in found if vocabulary()[kind].harmless or not vocabulary()[kind].parent), "")
        if said.stance not in DENYING and any(abs(each.sentence - said.sentence) <= 1 for each in tension):
            found.append(TENSION)
        if said.finding:
            clause = normalise(_clause(text, said))
            found += [kind for kind, pattern in _IN_ITS_CLAUSE.items() if pattern.search(clause)]
        return next((kind for kind in found if kind != said.finding and is_kind_of(kind, said.finding)), "")

    tags = [_as_its_parent(replace(each, kind=kind_of(each))) for each in tags]
    for kind, span in names:
        over = [each for each in tags if each.span[0] < span[1] and span[0] < each.span[1]]
        is_an_educators = any(each.name and each.span[0] <= span[0] and span[1] <= each.span[1] for each in over)
        if not (is_an_educators or any(each.kind == kind and each.sure for each in over)):
            tags = _with_a_bare_name(text, tags, over, kind, span)
    return tags


def _as_its_parent(said: Tag) -> Tag:
    """A healed rib fracture is a rib fracture, however lightly it is mentioned."""
    is_a_fracture = said.kind == "healed_rib_fracture" and not said.finding
    return replace(said, topic="finding", finding="rib_fracture") if is_a_fracture else said


def _with_a_bare_name(text: str, tags: list[Tag], over: list[Tag], kind: str, span: tuple[int, int]) -> list[Tag]:
    """A name that stands alone is a claim, whatever the tagger took it for. One that it passed over is unread."""
    parent = vocabulary()[kind].parent or ""
    sentence = next((each.sentence for each in (*over, *reversed(tags)) if each.span[0] < span[1]), 0)
    said = Tag("finding" if parent else "other", parent, "affirmed", False, span, sentence, kind=kind)
    rest = normalise(_clause(text, said).replace(text[slice(*span)], "", 1))
    is_bare = bool(_BESIDE_A_BARE_NAME.fullmatch(rest))
    unasserted = any(each.sure and each.stance != "affirmed" for each in over)  # as the last of a list may be
    if over and (unasserted or not is_bare):
        return tags
    said = replace(said, sure=is_bare, side=side_in(rest))
    return sorted([*(each for each in tags if each not in over), said], key=lambda each: each.span)


def _clause(text: str, said: Tag) -> str:
    start, end = said.span
    before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    return _CLAUSE_END.split(before)[-1] + text[start:end] + _CLAUSE_END.split(after)[0]
