"""Settles what a text says twice: a later correction wins, and the impression outranks the findings."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.observation import Side, joint_side
from tools.findings.vocabulary import finding_of, one_shadow
from tools.text.places import side_in
from tools.text.reports.tagging import ASSERTING, DENYING, Tag
from tools.text.spelling import any_of, normalise

_ADDS = re.compile(r"\b(?:also|too|as well|addition\w*|another|second)\b", re.IGNORECASE)
_IN_PART = re.compile(
    r"\b(?:items?|points?|number|line) \d|\b(?:stands?|still appl\w+|the rest|remainder)\b", re.IGNORECASE
)
_ONLY = re.compile(r"\b(?:only|alone|unilateral|confined)\b", re.IGNORECASE)
_DISAGREES = re.compile(r"\b(?:disagree|not agree)", re.IGNORECASE)
_QUERY = re.compile(r"(?:\? ?|query )$", re.IGNORECASE)
_WITHDRAWS_ALL = re.compile(r"patient|film|study|images|above|report|all|everything", re.IGNORECASE)
_REPLACED_SIDE = re.compile(r"\bfor \W?(right|left)\b[^.]{0,40}\bread \W?(right|left)\b", re.IGNORECASE)
# It takes plain words to overrule all the findings: "chronic changes as described" doesn't.
_PLAINLY_NORMAL = any_of(r"normal\w*|no|nil|nothing|without|unremarkable|negative|clear|healthy|fine|ok")
_NEAR, _NEXT = 80, 35  # characters


def settled(text: str, tags: Sequence[Tag]) -> tuple[list[Tag], list[Tag]]:
    """The tags that stand, and those that the impression contradicts."""
    tags = [replace(each, stance="rejected") if _is_passed_over(text, each) else each for each in tags]
    for cue in [each for each in tags if each.topic == "correction"]:
        tags = _corrected(text, tags, cue)
    withdrawing = [each for each in _findings(tags) if each.stance in DENYING]
    tags = [each for each in tags if not any(_withdraws(later, each) for later in withdrawing)]
    calls = _calls(tags)
    tags = [each for each in tags if not _is_an_answered_query(text, each, calls)]
    heading = next((each for each in tags if each.topic == "conclusion"), None)
    return _concluded(text, tags, heading) if heading else (tags, [])


def _is_passed_over(text: str, said: Tag) -> bool:
    """To favour one finding over another turns the other down."""
    return said.stance in ("lower", "option") and text.endswith((" over ", " rather than "), 0, said.span[0])


def _calls(tags: Sequence[Tag]) -> list[Tag]:
    return [each for each in tags if each.topic in ("normal", "quiet") and each.sure and each.stance == "affirmed"]


def _is_an_answered_query(text: str, said: Tag, calls: Sequence[Tag]) -> bool:
    """A note's "?pneumonia" is the reason for the film, once the film has been called normal."""
    start = said.span[0]
    queried = said.stance in ("hedged", "option") and not said.side and _QUERY.search(text, max(0, start - 7), start)
    answers = ("normal", "quiet") if said.sentence <= 1 else ("normal",)
    return bool(queried) and any(each.topic in answers and each.sentence > said.sentence for each in calls)


def _findings(tags: Sequence[Tag]) -> list[Tag]:
    return [each for each in tags if each.finding and each.sure and each.stance in (*ASSERTING, *DENYING)]


def _covers(denial: Tag, claim: Tag) -> bool:
    """ "No large effusion" doesn't deny a small one, and "no left effusion" doesn't deny a right one."""
    elsewhere = bool(denial.zones) and not set(denial.zones) & set(claim.zones)
    here = denial.side in (None, "bilateral", claim.side) and denial.size in (None, claim.size) and not elsewhere
    same = denial.finding == claim.finding and denial.kind in ("", claim.kind)
    return denial.stance in DENYING and claim.stance in ASSERTING and same and here


def _opposite_sides(first: Tag, second: Tag) -> bool:
    both_asserted = first.stance in ASSERTING and second.stance in ASSERTING
    return both_asserted and first.finding == second.finding and {first.side, second.side} == {"right", "left"}


def _withdraws(later: Tag, earlier: Tag) -> bool:
    """To turn a finding down withdraws what was said of it before. A plain denial withdraws only a doubt."""
    gives_way = later.stance == "rejected" or (earlier.stance != "affirmed" and later.sentence > earlier.sentence)
    return earlier.span < later.span and gives_way and _covers(later, earlier)


def _corrected(text: str, tags: list[Tag], cue: Tag) -> list[Tag]:
    before = [each for each in _findings(tags) if each.span < cue.span]
    later = [each for each in _findings(tags) if each.span > cue.span]
    after = [each for each in later if each.sentence <= cue.sentence + 1]
    if (sides := _REPLACED_SIDE.search(text, cue.span[0])) and (side := side_in(sides[2].lower())):
        return [
            replace(each, side=side) if each in before and each.side == sides[1].lower() else each for each in tags
        ]
    in_full = _WITHDRAWS_ALL.search(text, *cue.span) and not _IN_PART.search(text, max(0, cue.span[0] - _NEAR))
    if cue.stance == "rejected" and cue.sure and in_full:
        return [each for each in tags if each.span >= cue.span]  # all is withdrawn, as when it was the wrong patient's
    if cue.side and not any(each.sentence == cue.sentence and each.span[0] - cue.span[1] < _NEXT for each in after):
        latest = next((each for each in reversed(before) if each.stance in ASSERTING and each.side), None)
        moved = [each for each in before if latest and each.side == latest.side and each.stance in ASSERTING]
        return [replace(each, side=cue.side) if each in moved else each for each in tags]

    only, disagrees = (bool(words.search(text, cue.span[0])) for words in (_ONLY, _DISAGREES))

    def overrules(new: Tag, old: Tag) -> bool:
        adds = _ADDS.search(text, cue.span[0], new.span[1] + len(" as well"))
        narrows = (old.finding, old.side) == (new.finding, "bilateral") and bool(new.side) and only
        return _covers(new, old) or _covers(old, new) or narrows or (_opposite_sides(new, old) and not adds)

    # A correction that seems to withdraw what was already denied has been misread.
    denied = {e.finding for e in before if e.stance in DENYING} - {e.finding for e in before if e.stance in ASSERTING}
    misread = [each for each in after if each.stance == "rejected" and each.finding in denied]
    gone = [old for old in before if any(overrules(new, old) for new in after)]
    gone += [old for old in before if any(_covers(new, old) for new in later)]
    calls = {each.topic for each in _calls(tags) if each.span > cue.span}
    if calls and not any(each.stance in ASSERTING for each in later):  # "no acute abnormality" withdraws only a doubt
        claims = [old for old in before if old.stance in ASSERTING]
        gone += [old for old in claims if old.stance != "affirmed" or "normal" in calls or disagrees]
    if any(each.stance in ASSERTING for each in after):
        gone += [each for each in tags if each.topic in ("normal", "quiet") and each.span < cue.span]
    return [replace(each, sure=False) if each in misread else each for each in tags if each not in gone]


def _concluded(text: str, tags: list[Tag], heading: Tag) -> tuple[list[Tag], list[Tag]]:
    body = [each for each in _findings(tags) if each.span < heading.span]
    impression = [each for each in _findings(tags) if each.span > heading.span]
    calls = {each.topic for each in tags if each.span > heading.span and each.sure and each.stance == "affirmed"}
    claims = [each for each in impression if each.stance in ASSERTING]
    described = {each.topic for each in tags if each.span < heading.span and each.stance in ASSERTING}
    lungs_clear = "clear" in described and described.isdisjoint(("finding", "look", "other"))
    contradicted = [old for old in body if _contradicted(old, body, impression, lungs_clear)]
    concluded = {each.finding for each in impression}  # so a doubt about its words in the body no longer matters
    gone = contradicted + [e for e in tags if not e.sure and e.finding in concluded and e.span < heading.span]
    if claims:  # nor does a doubt about whether other words there describe an abnormality
        gone += [each for each in tags if not each.sure and each.topic == "other" and each.span < heading.span]
    elif "normal" in calls and _PLAINLY_NORMAL.search(normalise(text[heading.span[1] :])):
        seen = [each for each in body if each.stance in ASSERTING and each.stance != "caveat"]
        contradicted += [each for each in seen if each.stance == "affirmed"]
        last_call = _calls(tags)[-1]
        gone += seen + [each for each in tags if each.topic == "look" and each.span < last_call.span]
    elif "quiet" in calls:  # that denies no finding by name, so an acute one stands, against it
        acute = ("emergency", "urgent")
        contradicted += [e for e in body if e.stance == "affirmed" and finding_of(e.finding).urgency in acute]
    kept = [_as_sure_as(each, claims) if each in body else each for each in tags if each not in gone]
    return kept, list(dict.fromkeys(contradicted))


def _contradicted(old: Tag, body: Sequence[Tag], impression: Sequence[Tag], lungs_clear: bool) -> bool:
    claims = [new for new in impression if new.finding == old.finding and new.stance in ASSERTING]
    if old.stance in DENYING:
        seen = any(each.finding == old.finding and each.stance in ASSERTING for each in body)
        if lungs_clear:  # or "no consolidation" may be meant of a fainter shadow that is then called pneumonia
            claims = [replace(new, finding=old.finding) for new in impression if one_shadow(new.finding, old.finding)]
        return not seen and any(_covers(old, new) and new.stance == "affirmed" for new in claims)
    if not claims and any(_covers(new, old) for new in impression):
        return True
    # With both sides in the body, an impression that names one has only left the other out.
    return {_side_of(old.finding, body), _side_of(old.finding, impression)} == {"right", "left"} and bool(old.side)


def _side_of(finding: str, tags: Sequence[Tag]) -> Side | None:
    """Of a shadow by any of its names: a pneumonia in the impression is the consolidation in the findings."""
    return joint_side(each.side for each in tags if one_shadow(each.finding, finding) and each.stance in ASSERTING)


def _as_sure_as(old: Tag, claims: Sequence[Tag]) -> Tag:
    """A finding in the body is held only as firmly as the impression holds it."""
    same = [new for new in claims if new.finding == old.finding]
    if old.stance != "affirmed" or not same or any(new.stance == "affirmed" or new.side != old.side for new in same):
        return old
    return replace(old, stance=same[0].stance)
