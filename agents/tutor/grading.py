"""Grades the learner's words against the lesions that they have boxed, by rule."""

from agents.tutor.focus_gate import OFFER_REVEAL_FROM, REVEAL_OFFER
from agents.tutor.hints import name_hint
from agents.tutor.turn import Turn
from tools.film.geometry import Box
from tools.findings.vocabulary import FINDINGS, name_of, same_family
from tools.teaching.mastery import Evidence
from tools.teaching.schema import Assessment
from tools.vision.wording import capitalised, names

MOST_FAMILIES = 3  # more than this at once is a list of diseases, not a reading
NAME_MISSES = ("The key doesn't call that {}.", "Not {} either.", "It isn't {} in the key.")


def is_shotgun(findings: list[str]) -> bool:
    return len({FINDINGS[finding].family for finding in findings}) > MOST_FAMILIES


def remember(turn: Turn, asserted: list[str]) -> None:
    """Findings add up over the turns, gate or no gate, until there are too many to be a reading."""
    kept = [finding for finding in turn.state.stated if finding not in turn.said.mentions]
    merged = list(dict.fromkeys([*asserted, *kept]))
    turn.state.ever_stated = list(dict.fromkeys([*turn.state.ever_stated, *asserted]))
    turn.state.stated = [] if is_shotgun(asserted) else asserted if is_shotgun(merged) else merged


def grade(turn: Turn, asserted: list[str]) -> None:
    state = turn.state
    if state.outcome or not turn.unnamed:
        return
    result = turn.reply.assessment = Assessment()
    for index in turn.unnamed:
        accepted = turn.lesions[index].names
        exact = [finding for finding in state.stated if finding in accepted]
        if given := exact or [
            finding for finding in state.stated if any(same_family(finding, name) for name in accepted)
        ]:
            _credit(turn, result, index, given[0])
    settled = [
        name
        for lesion, known in zip(turn.lesions, state.lesions, strict=True)
        if known.named_as
        for name in lesion.names
    ]
    extra = [] if is_shotgun(asserted) else [f for f in asserted if not any(same_family(f, name) for name in settled)]
    if turn.unnamed and not turn.finished:
        _not_named(turn, result, asserted, extra)
    elif extra and not (turn.unnamed or turn.unfound):
        # Said only at the end, as it tells that these are not the hidden finding.
        if reported := [
            finding for finding in extra if any(same_family(finding, other) for other in turn.case.unboxed)
        ]:
            result.reinforcements.append(f"The report mentions {names(reported)} too, though nobody boxed it.")
        if others := [finding for finding in extra if finding not in reported]:
            turn.asides.append(f"{capitalised(names(others))}: not in the key, so not scored.")
    if turn.finished and turn.unnamed:
        result.missing.append("Your other box still needs a name.")
        turn.need = "describe"
    elif turn.finished and turn.unfound:
        result.missing.append("The key has more on this film, so keep looking.")
        turn.need = "search"
    elif not (turn.unnamed or turn.unfound):
        state.outcome = "solved"
    result.impression = "Complete." if state.outcome else "Partly right." if turn.finished else "Found, not yet named."


def _credit(turn: Turn, result: Assessment, index: int, given: str) -> None:
    state, lesion, known = turn.state, turn.lesions[index], turn.state.lesions[index]
    key_name = next(name for name in (given, *lesion.names) if name in lesion.names and same_family(name, given))
    known.named_as, known.first_try = key_name, state.clean
    turn.finished.append(key_name)
    if state.name_misses:  # held back until now, when a moving bar can no longer tell
        turn.evidence.append(Evidence(key_name, False, state.counts_as_first_read, confidence=state.first_confidence))
    turn.evidence.append(
        Evidence(
            key_name, True, state.clean and state.counts_as_first_read, not state.clean, turn.submission.confidence
        )
    )
    if given == key_name:
        result.reinforcements.append(
            f"And {name_of(given)} too." if result.reinforcements else f"Yes: {name_of(given)}."
        )
    else:
        why = (
            "they differ only in size, at 3 cm" if key_name in ("mass", "nodule") else "one film can't tell them apart"
        )
        result.reinforcements.append(
            f"{capitalised(name_of(given))} counts. The key says {name_of(key_name)}, and {why}."
        )
    mention, boxes = turn.said.mentions.get(given), [Box(*corners) for corners in known.boxes]
    boxed_side = (
        "right" if all(box.x1 < 0.55 for box in boxes) else "left" if all(box.x0 > 0.45 for box in boxes) else None
    )
    if mention and boxed_side and mention.side not in (None, "bilateral", boxed_side):
        result.corrections.append(
            f"Mind the side: you wrote {mention.side}, but your box is on the patient's {boxed_side}. "
            "You face the patient."
        )


def _not_named(turn: Turn, result: Assessment, asserted: list[str], extra: list[str]) -> None:
    state = turn.state
    if not asserted:
        if not (turn.said.asks or turn.said.request or turn.said.fishing):
            result.missing.append(
                "Now name what you have boxed." if turn.once("name it") else "I still need a name for it."
            )
            turn.need = "describe"
        return
    state.name_misses += 1
    if extra:
        result.corrections.append(NAME_MISSES[(state.name_misses - 1) % len(NAME_MISSES)].format(names(extra, "or")))
        turn.need = "name"
    else:
        result.corrections.append(
            "A list of everything earns nothing." if is_shotgun(asserted) else "That is the name of your other box."
        )
        turn.need = "commit"
    if state.name_misses > 1:
        turn.give_hint(name_hint(turn))
        turn.asides += [REVEAL_OFFER] * (state.name_misses >= OFFER_REVEAL_FROM)


def run(turn: Turn) -> str:
    grade(turn, turn.said.asserted)
    return "graded"
