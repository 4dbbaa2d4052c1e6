"""The listener decides what a turn is before anything is marked. It uses nothing that the learner doesn't know."""

from agents.tutor.messages import Heard, Turn
from tools.film.geometry import Box
from tools.teaching.parsing.utterance import Setting, hear
from tools.teaching.schema import Reply

NUDGED_IOU = 0.6  # an accepted box that was moved a little is still that box


def listen(turn: Turn) -> Heard:
    state, new_boxes = turn.state, _new_boxes(turn)
    last = turn.earlier[-1] if turn.earlier else Reply()
    fresh = bool(new_boxes) and turn.submission.boxes != state.boxes
    setting = Setting(
        boxes_to_mark=bool(new_boxes),
        boxes_already_missed=bool(new_boxes) and not fresh,
        name_awaited=any(known.awaits_name for known in state.lesions),
        question_pending=state.pending is not None,
        over=state.outcome is not None,
        report=state.options.report,
        hinted_last=bool(last.hint) and not state.outcome,
        offer=last.offer,
        may_call_normal=not (state.outcome or state.options.report or turn.accepted_boxes or fresh),
    )
    return Heard(turn, hear(turn.submission, setting), new_boxes)


def _new_boxes(turn: Turn) -> tuple[Box, ...]:
    """Once one is accepted, the boxes that merely stay on the film aren't marked again."""
    state, accepted = turn.state, turn.accepted_boxes
    if state.outcome or state.options.report or (accepted and turn.submission.boxes == state.boxes):
        return ()
    return tuple(box for box in turn.boxes if all(box.iou(other) < NUDGED_IOU for other in accepted))
