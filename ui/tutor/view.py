"""Turns an attempt into what the Tutor tab shows. Nothing from the key is added until the case is over."""

from dataclasses import astuple
from functools import lru_cache

import numpy as np

from agents.tutor.debrief import film_without_finding, lessons
from agents.tutor.mastery import STUDY_TURNS
from agents.tutor.tutor import Attempt
from tools.cases.case import Case
from tools.film.files import encode_png
from tools.film.filters import to_8bit
from tools.film.geometry import Mask, Pixels
from tools.findings.vocabulary import name_of
from tools.gaze.metrics import heat_map
from tools.services import Services
from tools.teaching.notes import NOTE_CREDIT
from tools.teaching.schema import Submission
from tools.vision.wording import capitalised, names
from ui.scenes import COLOURS, Layer, Scene, film_item
from ui.server.media import MediaItem
from ui.tutor.open_attempt import OpenAttempt
from ui.widgets import render

EMPTY = Scene(notice="Choose Next case to begin, or try the worked case first.")
REQUESTS = {
    "normal": "No abnormality",
    "hint": "Hint",
    "similar": "Similar cases",
    "reasoning": "Walk me through",
    "reveal": "Reveal",
}
PRACTICE_NOTICE = "Practice film: any finding on it is simulated"


def scene_of(services: Services, room: OpenAttempt, attempt: Attempt) -> Scene:
    case, state = attempt.case, attempt.state
    film, layers = services.cases.film(case), []
    if state.outcome or state.options.mode == "worked":
        for index, finding in enumerate(case.findings):
            boxes = [entry.box.as_list() for entry in case.key if entry.finding == finding]
            label = f"Key: {name_of(finding)}" if state.outcome else "Look here"
            layers.append(Layer(label, COLOURS[index % len(COLOURS)], boxes, dashed=not state.outcome))
    layers += _gaze_layers(services, room, attempt)
    return Scene(
        token=attempt.id,
        image=room.media.url("film", _case_medium(services, case)),
        width=film.width,
        height=film.height,
        spacing_mm=film.spacing_mm,
        notice=PRACTICE_NOTICE * (state.options.mode == "practice"),
        sides=True,
        layers=layers,
        edited=room.media.url("edited", room.edited) if room.edited else None,
        flicker=True,
        boxes=state.boxes,
        tool="box",
        locked=state.outcome is not None,
        spotlight=state.options.spotlight and not state.outcome,
    )


@lru_cache(maxsize=64)
def debrief_edit(services: Services, case: Case) -> tuple[MediaItem | None, str]:
    """The film without its finding, and what to say of it. It is made once, as a whole class reads the same cases."""
    winner = film_without_finding(services, case)
    if winner is None:
        return None, "No convincing version of this film without the finding could be made."
    picture = film_item(winner.edit.film.pixels, edited=True).render()
    words = f"The viewer flickers between this film and an edited one without the {name_of(winner.search.finding)}."
    return MediaItem(lambda: picture), f"{words} Watch what changes. Made by: {winner.edit.backend}."


def _gaze_layers(services: Services, room: OpenAttempt, attempt: Attempt) -> list[Layer]:
    looks = [submission for submission, _ in attempt.turns if submission.gaze]
    fixations, layers = room.gaze or (looks[-1].gaze if looks else []), []
    pointer = not room.gaze and bool(looks) and looks[-1].pointer
    if fixations:
        whose, hidden = "Your pointer" if pointer else "Your gaze", not (room.gaze or attempt.state.outcome)
        heat = room.media.url(
            ("heat", hash(tuple(fixations))), MediaItem(lambda: encode_png(_glow(heat_map(fixations, (256, 256)))))
        )
        layers.append(Layer(f"{whose}: path", "#5ee6ff", path=list(map(astuple, fixations)), hidden=hidden))
        layers.append(Layer(f"{whose}: heat map", "#ff8a50", image=heat, hidden=True))
    if attempt.state.outcome and (expert := services.cases.expert_reading(attempt.case)):
        layers.append(Layer("Radiologist's gaze", "#f5ec5a", path=list(map(astuple, expert.fixations))))
    return layers


def _glow(heat: Mask) -> Pixels:
    return to_8bit(np.dstack([np.ones_like(heat), 0.25 + 0.7 * heat, 0.2 * heat, 0.65 * heat**0.7]))


def conversation_html(
    services: Services, room: OpenAttempt, attempt: Attempt, pending: tuple[Submission, str] | None = None
) -> str:
    """`pending` is a turn that isn't saved yet, with its reply so far."""
    over = attempt.state.outcome is not None
    similar = [
        {
            "url": room.media.url((case.id, over), _case_medium(services, case, with_key=over)),
            "label": capitalised(names(case.findings) or "normal") if over else "",
        }
        for case in map(services.cases.get, attempt.state.similar)
    ]
    return render(
        "tutor.html",
        attempt=attempt,
        pending=pending,
        degraded=services.degraded().values(),
        requests=REQUESTS,
        similar=similar,
        lessons=lessons(attempt),
        expert=services.cases.expert_reading(attempt.case) if over else None,
        edit_words=room.edit_words,
        reasoning=room.reasoning,
        note_credit=NOTE_CREDIT,
        study_turns=STUDY_TURNS,
    )


def _case_medium(services: Services, case: Case, with_key: bool = False) -> MediaItem:
    """Uncompressed, because normal and abnormal films come from different sources, and their size would tell."""
    boxes = [entry.box for entry in case.key] if with_key else []
    return MediaItem(
        lambda: film_item(services.cases.film(case).pixels, boxes=boxes, compress=False).render(), cacheable=True
    )
