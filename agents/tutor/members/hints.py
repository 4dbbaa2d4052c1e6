"""Declared hints: the only words that may point towards the answer. Each is counted once, and none is repeated."""

import random
from collections.abc import Iterator

from agents.tutor.messages import Hint, Marked
from agents.tutor.phrases import Remark, say
from tools.film.geometry import Box
from tools.findings.observation import Zone
from tools.findings.vocabulary import finding_of, same_family
from tools.reporting.wording import names
from tools.teaching.marking.feedback import each_with_the
from tools.teaching.marking.lesions import match, side_of
from tools.teaching.parsing.appearance import appearance_of
from tools.text.prose import listed

# How far down the film each zone usually lies, and about how often the starter cases have a finding there.
ZONE_LEVELS: dict[Zone, float] = {"upper": 0.26, "middle": 0.45, "lower": 0.64}
ZONE_SHARES = (0.2, 0.3, 0.5)
DECOY_SIZE = 0.16
# What a box might be taken for, to one side of the chest and in its middle.
SIDED_RIVALS = ("atelectasis", "consolidation", "effusion", "mass", "pneumothorax", "fibrosis")
CENTRAL_RIVALS = ("cardiomegaly", "hernia", "wide_mediastinum", "mass")


def choose(marked: Marked) -> Hint:
    awaiting_name = [index for index, known in enumerate(marked.state.lesions) if known.awaits_name]
    ladder = _to_the_name(marked, awaiting_name[0]) if awaiting_name else _to_the_place(marked)
    for used, remark in ladder:
        if used not in marked.state.said:
            return Hint(remark, used)
    return Hint(say("no hint left"))


def direction(box: Box, key: Box) -> tuple[str, str]:
    """Which way to move `box`, and how to redraw it. The patient's left is the image's right."""
    dx, dy = key.centre[0] - box.centre[0], key.centre[1] - box.centre[1]
    moves = []
    if abs(dy) > max(0.02, 0.2 * key.height):
        moves.append("up" if dy < 0 else "down")
    if abs(dx) > max(0.02, 0.2 * key.width):
        moves.append("towards the patient's left" if dx > 0 else "towards the patient's right")
    redraw = ""
    if box.area > 1.6 * key.area:
        redraw = "smaller"
    elif box.area < 0.6 * key.area:
        redraw = "larger"
    elif not moves:
        redraw = "wider and flatter" if key.width / key.height > box.width / box.height else "taller and narrower"
    return listed(moves), redraw


def _to_the_place(marked: Marked) -> Iterator[tuple[str, Remark]]:
    """The first hint only says where to check, so a normal film can have one of the same kind."""
    turn, first = marked.turn, not marked.turn.hints_shown
    if turn.case.normal and not first:
        yield "trace it", say("hint: trace it")
        yield "may be normal", say("hint: may be normal")
        return
    # Only a box that has just been marked wrong: a draft may be exactly right.
    wrong_boxes = marked.heard.new_boxes if marked.gate and marked.gate.missed else ()
    targets = _targets(marked) or [(None, _decoy(turn.case.id))]
    index, target = min(targets, key=lambda pair: min((_apart(box, pair[1]) for box in wrong_boxes), default=0))
    if wrong_boxes:
        yield _from_a_box(min(wrong_boxes, key=lambda box: _apart(box, target)), target, first)
    known = None if index is None else turn.facts.lesions[index]
    zone = min(ZONE_LEVELS, key=lambda zone: abs(ZONE_LEVELS[zone] - target.centre[1]))
    if known and known.zones and zone not in known.zones:
        zone = known.zones[0]
    yield f"level {zone}", say("hint: level", zone=zone)
    if index is None or known is None:
        return
    side = known.side if known.side in ("right", "left") else side_of(target)
    if side and not turn.lesions[index].is_heart:
        yield f"side {side} {zone}", say("hint: side", side=side)
    else:
        yield "central", say("hint: central")
    if known.behind_heart:
        yield f"border {index}", say("hint: behind the heart")
    elif known.borders:
        yield f"border {index}", say("hint: border", borders=each_with_the(known.borders))
    appearance = appearance_of(turn.lesions[index].names[0])
    if appearance and known.size:
        yield f"looks {index}", say("hint: looks", size=known.size, density=appearance.density)


def _targets(marked: Marked) -> list[tuple[int | None, Box]]:
    turn, state = marked.turn, marked.state
    return [
        (index, site[0])
        for index, (lesion, known) in enumerate(zip(turn.lesions, state.lesions, strict=True))
        if known.awaits_box
        for site in match(lesion, [Box(*corners) for corners in known.boxes], state.options.gate).unboxed
    ]


def _decoy(case_id: str) -> Box:
    """The same for everyone, or comparing notes would tell."""
    rng = random.Random(case_id)
    level = rng.choices(list(ZONE_LEVELS.values()), ZONE_SHARES)[0]
    return Box.centred((rng.choice((0.3, 0.7)), level), DECOY_SIZE, DECOY_SIZE)


def _apart(box: Box, other: Box) -> float:
    return sum(abs(own - others) for own, others in zip(box, other, strict=True))


def _from_a_box(box: Box, target: Box, first: bool) -> tuple[str, Remark]:
    moves, redraw = direction(box, target)
    if first and moves:
        return f"move {moves}", say("hint: check from your box", moves=moves)
    if first:
        return f"redraw {redraw}", say("hint: check your box", redraw=redraw)
    if not moves:
        return f"redraw {redraw}", say("hint: redraw", redraw=redraw)
    return f"move {moves}", say("hint: move and redraw" if redraw else "hint: move", moves=moves, redraw=redraw)


def _to_the_name(marked: Marked, index: int) -> Iterator[tuple[str, Remark]]:
    """A sign to look for; after that, a choice of three."""
    accepted = marked.turn.lesions[index].names
    if appearance := appearance_of(accepted[0]):
        yield f"name hint {index}", say("hint: sign", sign=appearance.hint)
    yield f"choice {index}", say("hint: choice", names=names(sorted([accepted[0], *_rivals(marked, index)]), "or"))


def _rivals(marked: Marked, index: int) -> list[str]:
    """Two other findings that could lie in that place, and that the learner hasn't tried if there are enough."""
    lesion, zones = marked.turn.lesions[index], marked.turn.facts.lesions[index].zones
    own = finding_of(lesion.names[0])
    pool = [name for name in (SIDED_RIVALS if own.sided else CENTRAL_RIVALS) if name not in marked.turn.case.accepted]
    pool = [name for name in pool if not any(same_family(name, other) for other in lesion.names)]
    pool = [name for name in pool if not (finding_of(name).free_fluid and zones and "lower" not in zones)]
    random.Random(marked.turn.case.id).shuffle(pool)
    tried = {finding_of(name).family for name in marked.state.ever_stated}
    return sorted(pool, key=lambda name: (finding_of(name).family in tried, finding_of(name).lucent != own.lucent))[:2]
