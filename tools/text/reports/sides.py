"""Gives a diagnosis the side of the shadow that it explains. The tagger can't, as it sees no finding's name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.observation import Side, joint_side
from tools.findings.vocabulary import finding_of, one_shadow
from tools.text.places import side_in
from tools.text.reports.tagging import ASSERTING, Tag
from tools.text.sentences import sentence_around
from tools.text.spelling import normalise

_IN_THE_SAME_PLACE = re.compile(r"\b(?:underlying|superimposed|superadded|obstructing)\W+(?:\w+ )?$", re.IGNORECASE)
_ONE_SIDED_LOBE = re.compile(r"\b(?:(?P<middle>middle lobe)|lingular?) $", re.IGNORECASE)
_BUT = re.compile(r"\bbut\b|[,;]", re.IGNORECASE)
_REACH = 30  # characters


def with_sides_carried(text: str, tags: Sequence[Tag]) -> list[Tag]:
    shadows = [each for each in tags if each.side and each.stance in ASSERTING]
    shadows = [each for each in shadows if each.finding or each.topic == "look"]
    tags = [replace(each, side=_side_for(text, each, shadows, tags)) if _lacks_one(each) else each for each in tags]
    return [_on_the_side_not_denied(text, each) for each in tags]


def _on_the_side_not_denied(text: str, said: Tag) -> Tag:
    """ "No effusion on the right, but there is one on the left" has both sides' words, and one side's finding."""
    if said.side != "bilateral" or said.stance not in ASSERTING or not text[: said.span[0]].lower().endswith("no "):
        return said
    rest = _BUT.split(text[said.span[1] : sentence_around(text, said.span[0])[1]])[-1]
    return replace(said, side=side_in(normalise(rest)) or said.side)


def _lacks_one(said: Tag) -> bool:
    return bool(said.finding) and not said.side and said.stance in ASSERTING


def _side_for(text: str, said: Tag, shadows: Sequence[Tag], tags: Sequence[Tag]) -> Side | None:
    earlier = [each for each in shadows if each.span < said.span]
    near = [each for each in earlier if said.sentence - each.sentence <= 1]
    start = said.span[0]
    if lobe := _ONE_SIDED_LOBE.search(text, max(0, start - _REACH), start):
        return "right" if lobe["middle"] else "left"
    if near and (said.stance in ("option", "lower") or _IN_THE_SAME_PLACE.search(text, max(0, start - _REACH), start)):
        return near[-1].side  # each option in a differential is for the one shadow
    options = [each for each in shadows if each.stance == said.stance == "option" and each.sentence == said.sentence]
    if options and not side_in(normalise(text[start : options[0].span[0]])):  # "pneumonia or collapse on the left"
        return options[0].side
    finding = finding_of(said.finding)
    if not finding.sided or any(each.finding == said.finding for each in shadows):
        return None
    same = [each for each in shadows if each.finding and one_shadow(each.finding, said.finding)]
    beside = [each for each in near if each.sentence == said.sentence and (each in same or each.topic == "look")]
    if beside and finding.shadow == "airspace":  # "left infiltrate, likely pneumonia"
        return beside[-1].side
    if same:
        return _agreed(same)
    # One shadow is described, and one diagnosis is made.
    others = [each for each in tags if each.finding not in ("", said.finding) and each.stance in ASSERTING]
    unexplained = not any(finding_of(each.finding).sided and each.stance == "affirmed" for each in others)
    return _agreed(earlier) if unexplained and all(each.topic == "look" for each in earlier) else None


def _agreed(shadows: Sequence[Tag]) -> Side | None:
    sides = {each.side for each in shadows}
    return joint_side(sides) if len(sides) == 1 else None
