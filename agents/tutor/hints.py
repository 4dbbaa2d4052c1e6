"""Declared hints: the only words that may point towards the answer. Each is counted, and none gives a coordinate."""

import random

from agents.tutor.turn import Turn
from tools.film.geometry import Box
from tools.findings.vocabulary import FINDINGS, same_family
from tools.vision.wording import listed, names

NOTHING_THERE = "not every film has a finding. If nothing convinces you, answer No abnormality."
DISTRACTORS = ("atelectasis", "consolidation", "effusion", "mass", "pneumothorax")
NAME_HINTS = {
    "atelectasis": "ask whether this part of the lung has kept its volume.",
    "cardiomegaly": "compare the width of what you boxed with the width of the chest.",
    "airspace opacity": (
        "the edge is ill-defined and the volume is kept. What has happened to the air in that part of the lung?"
    ),
    "effusion": "this lies outside the lung, and gravity shapes it.",
    "nodule or mass": "it has a rounded shape and an edge that you can trace.",
    "pneumothorax": "look for a fine line, and at what is missing beyond it.",
}


def direction(box: Box, key: Box) -> str:
    """How to move and resize `box`. The patient's left is the image's right."""
    dx, dy = key.centre[0] - box.centre[0], key.centre[1] - box.centre[1]
    moves = ["up" if dy < 0 else "down"] * (abs(dy) > max(0.02, 0.2 * key.height))
    if abs(dx) > max(0.02, 0.2 * key.width):
        moves.append("towards the patient's left" if dx > 0 else "towards the patient's right")
    ratio = box.area / key.area
    size = "smaller" if ratio > 1.6 else "larger" if ratio < 0.6 else ""
    if not moves:
        shape = "wider and flatter" if key.width / key.height > box.width / box.height else "taller and narrower"
        return f"you are in the right place. Draw the box {size or shape}."
    return f"move your box {listed(moves)}{f', and draw it {size}' if size else ''}."


def place_hint(turn: Turn) -> str:
    if not turn.unfound:
        return NOTHING_THERE
    keys = [key for index in turn.unfound for key in turn.lesions[index].boxes]
    accepted = [corners for known in turn.state.lesions for corners in known.boxes]
    if tries := [box for box in turn.boxes if box.as_list() not in accepted]:
        pairs = ((box, key) for box in tries for key in keys)
        return direction(*min(pairs, key=lambda pair: sum(abs(a - b) for a, b in zip(*pair, strict=True))))
    x, y = keys[0].centre
    side = (
        "across the middle of the chest"
        if keys[0].x0 < 0.42 and keys[0].x1 > 0.58
        else f"on the patient's {'right' if x < 0.5 else 'left'}"
    )
    level = (
        ""
        if turn.once("side hint")
        else ", high up"
        if y < 0.35
        else ", low down"
        if y > 0.55
        else ", about half way down"
    )
    return f"look {side}{level}."


def name_hint(turn: Turn) -> str:
    """A sign to look for; after that, a choice of three."""
    index = turn.unnamed[0]
    accepted = turn.lesions[index].names
    if turn.once(f"name hint {index}"):
        default = "decide first whether it lies in the lung, the pleura or the mediastinum."
        return NAME_HINTS.get(FINDINGS[accepted[0]].family, default)
    rng = random.Random(turn.attempt_id)  # the same three each time, or asking twice would tell
    others = [finding for finding in DISTRACTORS if not any(same_family(finding, name) for name in accepted)]
    return f"it is one of these: {names(sorted([accepted[0], *rng.sample(others, min(2, len(others)))]), 'or')}."
