"""The study's card in the conversation, and its other films in the viewer."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup
from pydicom import Dataset

from tools.errors import HilumError
from tools.film.burnt_in import without_text
from tools.film.film import Film
from tools.film.geometry import Pixels
from tools.findings.vocabulary import name_of
from tools.pacs.archive import as_file
from tools.pacs.source import source_of
from tools.reporting import study_wording
from tools.text.prose import capitalised
from tools.vision.hanging import Hanging
from tools.vision.priors.change import FilmComparison, compare_with_prior
from tools.vision.study import Study
from ui.scenes import COLOURS, Layer, Pane, Scene, film_item
from ui.server.media import MediaItem, MediaStore
from ui.widgets import render

TILE_PX = 160
ALIGNED_PX = 1280
PLACE_NAMES = {"frontal": "Current", "prior": "Prior", "lateral": "Lateral", None: "Not used"}
SUBTRACTION = "Subtraction: white is denser now. Paired black and white edges are movement"
RESULT_NAMES = {"sr": "structured report", "seg": "segmentation", "image": "the image that they refer to"}


@dataclass
class Export:
    """Made once, so that the two downloads and what is sent to the archive are the same objects."""

    made: dict[str, Dataset] = field(default_factory=dict)
    sent: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)


_exports: WeakKeyDictionary[Hanging, Export] = WeakKeyDictionary()


def export_of(hanging: Hanging) -> Export:
    # highdicom's code tables take memory that most visits don't need.
    from tools.reporting.dicom_export import dicom_results

    export = _exports.setdefault(hanging, Export())
    with export.lock:
        export.made = export.made or dicom_results(hanging)
    return export


def has_sides(study: Study) -> bool:
    """Whether its right and left can be marked."""
    with suppress(HilumError):
        return study.readable and study.sides_known
    return False


def with_other_films(scene: Scene, hanging: Hanging | None, media: MediaStore) -> Scene:
    """The scene, with the prior, the subtraction and the lateral to put beside its film."""
    if hanging is None:
        return scene
    study, panes, aligned = hanging.study, [], None
    if study.prior:
        notice = f"Prior, {words}" if (words := study_wording.interval_words(study.pairing.interval_days)) else ""
        prior = _pane("Prior", study.prior.film, media, notice=notice)
        panes = [prior]
        if comparison := _comparison(study):
            registration, film = comparison.registration, study.prior.film
            laid_on = MediaItem(lambda: film_item(registration.aligned(ALIGNED_PX), notice="PRIOR, WARPED").render())
            subtracted = MediaItem(lambda: film_item(registration.subtraction(ALIGNED_PX // 2)).render())
            aligned = media.url((film, "aligned"), laid_on)
            if {"patients by header", "patients by anatomy"} & set(comparison.warnings):
                prior = replace(prior, notice=f"{notice or 'Prior'}: is it the same patient?")
            panes = [
                replace(prior, frame=registration.frame.as_list(), layers=_prior_layers(comparison)),
                Pane(
                    "Subtraction",
                    media.url((film, "subtraction"), subtracted),
                    study.film.width,
                    study.film.height,
                    notice=SUBTRACTION,
                    own_window=True,
                    hidden=True,
                ),
            ]
    if study.lateral:
        panes.append(_pane("Lateral", study.lateral, media, linked=False, notice="Lateral: shown, not read"))
    return replace(scene, beside=panes, aligned=aligned)


def other_films(study: Study) -> list[tuple[str, Pixels, str]]:
    """For a download: the caption, pixels and notice of each image beside the film, with no burnt-in text."""
    films = []
    if study.prior:
        prior = without_text(study.prior.film)
        films.append(("The prior", prior.pixels, prior.notice))
        if comparison := _comparison(study):
            blank = replace(comparison.registration, current=without_text(study.film), prior=prior)
            films.append((SUBTRACTION, blank.subtraction(ALIGNED_PX // 2), "SUBTRACTION"))
    if study.lateral:
        films.append(("The lateral, which wasn't read", without_text(study.lateral).pixels, study.lateral.notice))
    return films


def study_card(hanging: Hanging | None, media: MediaStore | None) -> Markup:
    """Without `media` it is for a download, and has no pictures, buttons or identifiers."""
    if hanging is None:
        return Markup()
    study, quality = hanging.study, None
    with suppress(HilumError):
        quality = study.quality() if study.readable else None
    return Markup(
        render(
            "study.html",
            hanging=hanging,
            quality=quality,
            comparison=_comparison(study),
            words=study_wording,
            patient=hanging.frontal.header if media and hanging.from_archive else None,
            tiles=_tiles(hanging, media) if media and len(hanging.radiographs) > 1 else [],
            place_names=PLACE_NAMES,
            downloads=_downloads(hanging, media) if media and has_sides(study) else {},
            may_send=hanging.from_archive and hanging.may_store,
            sent=hanging in _exports and _exports[hanging].sent,
        )
    )


def study_json(study: Study | None) -> dict[str, Any]:
    if study is None or not study.readable:
        return {"quality": None, "comparison": None}
    comparison = _comparison(study)
    return {"quality": study.quality().as_json(), "comparison": comparison.as_json() if comparison else None}


def _comparison(study: Study) -> FilmComparison | None:
    """None with no prior, or if either film can't be read."""
    with suppress(HilumError):
        return compare_with_prior(study)
    return None


def _pane(label: str, film: Film, media: MediaStore, **options: Any) -> Pane:
    image = media.url((film, "beside"), film_item(film.pixels, notice=film.notice))
    return Pane(label, image, film.width, film.height, spacing_mm=film.spacing_mm, **options)


def _prior_layers(comparison: FilmComparison) -> list[Layer]:
    return [
        Layer(capitalised(name_of(found.finding)), COLOURS[-1], [box.as_list() for box in found.boxes])
        for found in comparison.prior.present
    ]


def _tiles(hanging: Hanging, media: MediaStore) -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "kind": radiograph.check.kind,
            "place": hanging.place_of(radiograph),
            "image": media.url((radiograph, "tile"), film_item(radiograph.film.pixels, TILE_PX)),
        }
        for number, radiograph in enumerate(hanging.radiographs)
    ]


def _downloads(hanging: Hanging, media: MediaStore) -> dict[str, str]:
    def item(kind: str) -> MediaItem:
        return MediaItem(lambda: as_file(export_of(hanging).made[kind]), "application/dicom", f"hilum-{kind}.dcm")

    header = hanging.frontal.header
    kinds = ["sr", "seg"] if header and source_of(header) else ["sr", "seg", "image"]
    return {RESULT_NAMES[kind]: media.url(("dicom", kind), item(kind)) for kind in kinds}
