"""Says what a learner's box is on."""

from collections.abc import Collection

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.talk.things import thing_meant
from agents.tutor.talk.topic import Talk
from tools.cases.case import Case
from tools.cases.key import UNLISTED, KeyBox, Sighting
from tools.film.geometry import Box
from tools.findings.devices import DEVICE_KINDS
from tools.findings.vocabulary import is_kind_of, name_of, same_family
from tools.teaching.marking.lesions import side_of
from tools.teaching.parsing.answer import findings_in
from tools.teaching.parsing.appearance import normally_at
from tools.text.places import side_in
from tools.text.prose import listed
from tools.text.spelling import any_of

DRAWN_AROUND, LOOSELY_AROUND = 0.5, 0.25  # IoUs
_FIRST, _ALL = any_of(r"first|start|original\w*|beginning"), any_of(r"boxes|both|things|bits|those")


def thing_under(case: Case, box: Box) -> KeyBox | Sighting | None:
    """A box around a tube is mostly other things, so one that is plainly drawn around something comes first."""
    around = max(case.sightings, key=lambda each: each.box.iou(box), default=None)
    return around if around and around.box.iou(box) >= DRAWN_AROUND else next(iter(case.whole_key.at(box)), None)


def sighting_under(case: Case, box: Box) -> Sighting | None:
    """What the box fits best, unless that is something to be found."""
    best = thing_under(case, box)
    return (
        best
        if isinstance(best, Sighting) and (best.kind == "finding" or best.box.iou(box) >= LOOSELY_AROUND)
        else None
    )


def named_while_open(sighting: Sighting, spoken: Collection[str] = ()) -> Remark:
    """By its kind, or by a name that the learner has `spoken`. Its own name may speak of what is still to be found."""
    if sighting.kind == "finding":
        agreed = [name for name in spoken if same_family(name, sighting.id) or is_kind_of(name, sighting.id)]
        return say("boxed: agreed", name=name_of(agreed[0])) if agreed else say("boxed: accepted")
    if sighting.id in DEVICE_KINDS and DEVICE_KINDS[sighting.id].has_tip:
        return say("boxed: tube", name=DEVICE_KINDS[sighting.id].name)
    name = kind_of(sighting)
    return say(f"boxed: {sighting.kind}", named=name and f" ({name})")


def kind_of(sighting: Sighting) -> str:
    """Of a device or a variant, in words that name no finding."""
    if sighting.kind == "finding":
        return ""
    if sighting.id == UNLISTED:
        return "" if findings_in(sighting.name) else sighting.name
    return DEVICE_KINDS[sighting.id].name if sighting.id in DEVICE_KINDS else sighting.id.replace("_", " ")


def what_was_boxed(talk: Talk) -> Discussed:
    """Once the case is over."""
    meant = boxes_meant(talk)
    remarks = tuple(remark for box in meant for remark in _under(talk, box))
    return Discussed(remarks, shows=tuple(meant))


def boxes_meant(talk: Talk) -> list[Box]:
    side, missed = side_in(talk.words), talk.missed_boxes
    if talk.marked.turn.pointed_at:
        return talk.marked.turn.pointed_at
    if talk.over and (thing := thing_meant(talk.case, talk.words)):
        missed = [box for box in missed if thing_under(talk.case, box) == thing] or missed
    missed = (
        [box for box in missed if side_of(box) == side] if side and any(side_of(b) == side for b in missed) else missed
    )
    if _ALL.search(talk.words):
        return missed
    return missed[:1] if _FIRST.search(talk.words) else missed[-1:]


def places(talk: Talk) -> str:
    return listed(place_of(talk.marked.turn.facts.region_at(box)) for box in talk.missed_boxes)


def place_of(region: str | None) -> str:
    if region is None:
        return "elsewhere on the film"
    return region if region.startswith(("outside", "below")) else f"over the {region}"


def _under(talk: Talk, box: Box) -> list[Remark]:
    case, thing = talk.case, thing_under(talk.case, box)
    if isinstance(thing, KeyBox):
        return [say("box is on the key" if box in talk.marked.turn.pointed_at else "box was near", name=thing.words)]
    if thing:
        return [say(f"box was on: {thing.kind}", name=thing.words)]
    region = talk.marked.turn.facts.region_at(box)
    verdict = "box was on normal" if case.normal or case.fully_keyed else "box was unkeyed"
    return [say(verdict, place=place_of(region)), *([retell(normally_at(region))] if region else [])]
