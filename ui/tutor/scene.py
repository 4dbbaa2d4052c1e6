"""What the viewer shows of an attempt. Nothing from the key is added until the case is over."""

from dataclasses import astuple, replace
from functools import reduce

import numpy as np

from agents.tutor.debrief import review
from agents.tutor.tutor import Attempt
from tools.cases.case import Case
from tools.film.files import encode_png
from tools.film.filters import to_8bit
from tools.film.geometry import Box, Mask, Pixels
from tools.film.notices import PRACTICE_NOTICE
from tools.gaze.metrics import heat_map
from tools.reporting.wording import names
from tools.services import Services
from tools.teaching.marking.facts import facts_of
from ui.case_films import CaseFilm
from ui.course.film_scenes import key_layers
from ui.scenes import COLOURS, Layer, Pane, Scene, sign_layers
from ui.server.media import MediaItem
from ui.tutor.open_attempt import OpenAttempt

EMPTY = Scene()


def scene_of(services: Services, open_attempt: OpenAttempt, attempt: Attempt) -> Scene:
    case, state = attempt.case, attempt.state
    facts, over = facts_of(case, services.cases, services.models), state.outcome is not None
    layers = []
    if over:
        layers = key_layers(case) + sign_layers([sign for each in open_attempt.close_ups for sign in each.signs])
        if areas := dict.fromkeys(box for area in review(attempt, facts) for box in area.boxes):
            layers.append(Layer("Review areas", COLOURS[-1], [box.as_list() for box in areas], dashed=True))
    elif state.options.mode == "worked":
        layers = [Layer("Look here", COLOURS[0], [entry.box.as_list() for entry in case.key], dashed=True)]
    # Every practice film bears the same words, or they would say which ones have a finding.
    notice = PRACTICE_NOTICE if state.options.mode == "practice" else ""
    drawn = [submission.boxes for submission, _ in attempt.turns if submission.boxes]
    scene = Scene(
        token=attempt.id,
        image=open_attempt.media.url("film", case_film(services, case, notice=notice)),
        width=facts.shape[1],
        height=facts.shape[0],
        spacing_mm=facts.spacing_mm,
        sides=True,
        layers=[*layers, *_gaze_layers(services, open_attempt, attempt)],
        boxes=drawn[-1] if drawn else [],
        tool="window" if state.options.report else "box",
        look_at=_pointed_at(attempt),
        locked=over or state.options.report,
        spotlight=state.options.spotlight and not over,
        # A simulated finding is on the frontal film alone.
        beside=[] if notice else _prior_and_lateral(services, open_attempt, case),
    )
    return _with_comparison(scene, services, open_attempt, attempt) if over else scene


def case_film(services: Services, case: Case, with_key: bool = False, notice: str = "") -> MediaItem:
    boxes = tuple(entry.box for entry in case.key) if with_key else ()
    return CaseFilm(services.cases, case, case.film_sha256, boxes, notice).cacheable_media()


def shown_cases(services: Services, case_ids: list[str]) -> list[Case]:
    """Less any that has been set aside for an exam since."""
    return services.cases.unsealed([services.cases.get(case_id) for case_id in case_ids]) if case_ids else []


def _pointed_at(attempt: Attempt) -> tuple[int, list[float]] | None:
    """Where the tutor's last reply points, if it does."""
    shows = attempt.turns[-1][1].shows if attempt.turns else []
    return (len(attempt.turns), reduce(Box.hull, (Box(*corners) for corners in shows)).as_list()) if shows else None


def _prior_and_lateral(services: Services, open_attempt: OpenAttempt, case: Case) -> list[Pane]:
    panes = []
    prior = f"Prior, {case.prior_interval}" if case.prior_interval else "Prior"
    for label, film_sha256 in ((prior, case.prior_sha256), ("Lateral", case.lateral_sha256)):
        if film_sha256:
            stored = CaseFilm(services.cases, case, film_sha256)
            image, film = open_attempt.media.url(label, stored.cacheable_media()), stored.first_view()
            panes.append(
                Pane(label, image, film.width, film.height, linked=label == prior, spacing_mm=film.spacing_mm)
            )
    return panes


def _with_comparison(scene: Scene, services: Services, open_attempt: OpenAttempt, attempt: Attempt) -> Scene:
    """A real film of another finding, if the learner has asked about one; or else this film without its own."""
    for other in shown_cases(services, attempt.state.contrasted[-1:]):
        rows, columns = facts_of(other, services.cases, services.models).shape
        image = open_attempt.media.url(("beside", other.id), case_film(services, other))
        label = f"Another patient: {names(other.findings) or 'normal'}"
        pane = Pane(label, image, columns, rows, key_layers(other), linked=False)
        return replace(scene, beside=[pane, *scene.beside])
    if open_attempt.edited is None:
        return scene
    scene = replace(scene, edited=open_attempt.media.url("edited", open_attempt.edited), flicker=True)
    if attempt.case.origin != "simulated":
        return scene
    real = "Real normal film"
    return replace(scene, original_notice="Simulated", edited_notice=real, ends=(real, "Simulated"))


def _gaze_layers(services: Services, open_attempt: OpenAttempt, attempt: Attempt) -> list[Layer]:
    fixations, whose, layers = open_attempt.gaze, "Your gaze", []
    looks = [submission for submission, _ in attempt.turns if submission.gaze]
    if looks and not fixations:
        fixations, whose = looks[-1].gaze, "Your pointer" if looks[-1].pointer else whose
    if fixations:
        hidden = not (open_attempt.gaze or attempt.state.outcome)
        heat = open_attempt.media.url(
            ("heat", hash(tuple(fixations))), MediaItem(lambda: encode_png(_glow(heat_map(fixations, (256, 256)))))
        )
        layers.append(Layer(f"{whose}: path", "#5ee6ff", path=list(map(astuple, fixations)), hidden=hidden))
        layers.append(Layer(f"{whose}: heat map", "#ff8a50", image=heat, hidden=True))
    if attempt.state.outcome and (expert := services.cases.expert_reading(attempt.case)):
        layers.append(Layer("Radiologist's gaze", "#f5ec5a", path=list(map(astuple, expert.fixations))))
    return layers


def _glow(heat: Mask) -> Pixels:
    return to_8bit(np.dstack([np.ones_like(heat), 0.25 + 0.7 * heat, 0.2 * heat, 0.65 * heat**0.7]))
