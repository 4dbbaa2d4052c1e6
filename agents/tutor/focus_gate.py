"""The focus gate: nothing is assessed until a box is on the finding."""

from agents.tutor.hints import name_hint, place_hint
from agents.tutor.turn import Turn
from tools.teaching.lesions import is_carpet, match, strays
from tools.teaching.mastery import Evidence
from tools.teaching.schema import GateResult

PASSED, FAILED = "passed", "failed"
OFFER_REVEAL_FROM = 3  # misses and hints asked for

# The same on every film, normal ones too.
FIRST_MISS = (
    "That doesn't match the key yet. Go over the film once more, comparing one side with the other, "
    "then draw a snug box around what you find, or answer No abnormality."
)
NOT_NORMAL = "Not this time: the key has a finding. Compare one side with the other, and box what differs."
LATER_MISSES = ("That isn't in the key either.", "Not there yet.", "Still no match.")
NEEDS_A_BOX = (
    "Show me where: drag a box around what you see, then submit. If the film looks normal, answer No abnormality."
)
REVEAL_OFFER = "If you would rather see the answer, choose Reveal, or type 'reveal'."


def run(turn: Turn) -> str:
    state, said = turn.state, turn.said
    moved = turn.submission.boxes != state.boxes and bool(turn.boxes)
    state.boxes = turn.submission.boxes or state.boxes
    turn.reply.gate = GateResult(passed=len(turn.unfound) < len(turn.lesions), iou=_best_iou(turn))
    if said.request == "reveal":
        state.outcome = "revealed"
    elif said.request == "normal":
        _call_normal(turn)
    elif said.request == "hint":
        turn.give_hint(name_hint(turn) if turn.unnamed else place_hint(turn))
    elif said.device and not said.asserted and not turn.unnamed:
        pass  # a box around a device is no attempt at the key
    elif moved or (turn.boxes and not (said.asks or said.request or said.fishing or turn.unnamed)):
        _check_boxes(turn)
    elif not (turn.unnamed or said.asks or said.request or said.fishing):
        turn.verdict.append(NEEDS_A_BOX)
    if said.fishing:
        turn.verdict.append("I'll leave the answer for you to find, but you can ask for a hint.")
    stuck = state.gate_misses + state.name_misses >= OFFER_REVEAL_FROM or state.hints >= OFFER_REVEAL_FROM
    if not state.outcome and (said.fishing or (stuck and turn.reply.hint)):
        turn.asides.append(REVEAL_OFFER)
    if turn.verdict and turn.coached:
        turn.tell(" ".join(turn.verdict))
    return FAILED if turn.missed else PASSED


def _call_normal(turn: Turn) -> None:
    if turn.case.normal:
        turn.state.outcome, turn.reply.gate = "solved", GateResult(passed=True)
    elif turn.unnamed:
        turn.verdict.append("What you boxed is in the key, so this film isn't normal.")
    else:
        _miss(turn, 0.0, NOT_NORMAL)


def _check_boxes(turn: Turn) -> None:
    state, carpet = turn.state, is_carpet(turn.lesions, turn.boxes)
    found, nearest = [], 0.0
    for index in turn.unfound:
        best, known = match(turn.lesions[index], turn.boxes, state.options.gate), state.lesions[index]
        nearest, known.best_iou = max(nearest, best.iou), max(known.best_iou, best.iou)
        if best.passed and not carpet:
            known.iou, known.boxes = best.iou, [box.as_list() for box in best.boxes]
            found.append(index)
    if not found:
        if not turn.unnamed:
            _miss(turn, nearest)
        return
    aided = bool(state.gate_misses or state.hints)
    first = len(found) + len(turn.unfound) == len(turn.lesions) and not aided and state.counts_as_first_read
    turn.evidence.append(Evidence("localisation", True, first, aided, turn.submission.confidence))
    turn.reply.gate = GateResult(passed=True, iou=_best_iou(turn))
    turn.verdict.append("Your box is on it." if len(found) == 1 else "Your boxes are on the findings.")
    if strays(turn.lesions, turn.boxes):
        turn.asides.append("Your other mark is not in the key, so it is not scored. Keys can be incomplete.")


def _miss(turn: Turn, nearest_iou: float, first_words: str = FIRST_MISS) -> None:
    state, paper = turn.state, turn.state.options.gate == "paper"
    first = not state.gate_misses and len(turn.unfound) == len(turn.lesions) and state.counts_as_first_read
    turn.evidence.append(Evidence("localisation", False, first, confidence=turn.submission.confidence))
    state.gate_misses += 1
    turn.missed, turn.reply.gate = True, GateResult(passed=False, iou=round(nearest_iou, 3) if paper else None)
    if state.gate_misses == 1 and not paper:
        turn.verdict.append(first_words)
        return
    turn.verdict.append(
        "That doesn't match the key yet."
        if state.gate_misses == 1
        else LATER_MISSES[(state.gate_misses - 2) % len(LATER_MISSES)]
    )
    if len(turn.boxes) > 1 and is_carpet(turn.lesions, turn.boxes):
        turn.give_hint("covering the film in boxes doesn't count. Keep only the one or two that you believe in.")
    else:
        turn.give_hint(place_hint(turn))


def _best_iou(turn: Turn) -> float | None:
    return max((round(known.iou, 3) for known in turn.state.lesions if known.iou is not None), default=None)
