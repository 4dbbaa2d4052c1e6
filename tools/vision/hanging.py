"""Which of several films is the frontal, the lateral and the prior: what radiologists call a hanging."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

import numpy as np

from tools.errors import FilmError, InputError
from tools.film.dicom import without_twins
from tools.film.files import decode_film
from tools.film.film import Film
from tools.film.geometry import Box, Mask
from tools.film.packed import film_files
from tools.models.manager import Models
from tools.models.results import FilmCheck
from tools.pacs.header import Header, pairing_of
from tools.vision.framing import find_chest
from tools.vision.study import Study

Slot = Literal["frontal", "lateral", "prior"]
PLACES: tuple[Slot, ...] = ("frontal", "lateral", "prior")
MOST_FILMS = 6
REPEAT_WITHIN = timedelta(minutes=30)  # a second frontal film of one study, this soon, is a repeat and no prior


@dataclass(frozen=True, eq=False)
class Radiograph:
    film: Film
    check: FilmCheck
    header: Header | None = None
    quarter_turns: int = 0  # anticlockwise, since it was read from its file
    mirrored: bool = False  # after those turns

    @classmethod
    def of(cls, film: Film, models: Models, header: Header | None = None) -> "Radiograph":
        return cls(film, Study(film, models).check(), header)

    @classmethod
    def decode(cls, content: bytes, models: Models, crop: Box | None = None) -> "Radiograph":
        """Of a zip, its one frontal film. Without a `crop`, the chest is found in the picture."""
        files = film_files(content)
        content = files[0] if len(files) == 1 else _frontal_among(files, models)
        picture = decode_film(content)
        return cls.of(picture.cut(crop) if crop else find_chest(picture, models), models, Header.read(content))

    def corrected(self, film: Film, models: Models, quarter_turns: int, mirror: bool) -> "Radiograph":
        """With `film`, which is this one turned and then perhaps mirrored."""
        turns = self.quarter_turns + (-quarter_turns if self.mirrored else quarter_turns)
        return Radiograph(film, Study(film, models).check(), self.header, turns % 4, self.mirrored != mirror)

    def mask_as_read(self, mask: Mask) -> Mask:
        """A mask of the given image, the way round that the image was before the user corrected it."""
        return np.rot90(mask[:, ::-1] if self.mirrored else mask, -self.quarter_turns)

    def box_as_read(self, box: Box) -> Box:
        if self.mirrored:
            box = Box(1 - box.x1, box.y0, 1 - box.x0, box.y1)
        for _ in range(self.quarter_turns):
            box = Box(1 - box.y1, box.x0, 1 - box.y0, box.x1)
        return box

    @property
    def taken_at(self) -> datetime | None:
        return self.header.taken_at if self.header else None

    @property
    def study_uid(self) -> str:
        return self.header.study_uid if self.header else ""


@dataclass(frozen=True, eq=False)
class Hanging:
    """The films that a visitor has open together. Their headers stay here, and never reach `study`."""

    radiographs: tuple[Radiograph, ...]
    places: dict[Slot, Radiograph]
    study: Study
    refusals: tuple[str, ...] = ()  # why some of the files given aren't here
    archived: tuple[Header, ...] = ()  # of the films that came from the archive; an upload may copy their UIDs
    may_store: bool = False  # that archive takes results back
    order_guessed: bool = False  # no dates said which frontal film is the earlier

    @classmethod
    def of(cls, models: Models, frontal: bytes, prior: bytes | None = None, lateral: bytes | None = None) -> "Hanging":
        """With each film's place given."""
        places: dict[Slot, Radiograph] = {"frontal": Radiograph.decode(frontal, models)}
        for place, content in zip(PLACES[1:], (lateral, prior), strict=True):
            try:
                if content is not None:
                    places[place] = Radiograph.decode(content, models)
            except FilmError as error:
                raise FilmError(f"The {place} can't be read. {error}") from None
        return cls.placed(places, models)

    @classmethod
    def placed(cls, places: dict[Slot, Radiograph], models: Models, overruled: bool = False) -> "Hanging":
        study = Study(places["frontal"].film, models)
        study.overruled = overruled
        return cls(tuple(places.values()), places, _linked(study, places, overruled))

    @classmethod
    def around(cls, study: Study) -> "Hanging":
        """For a study that came from no file, such as a sample's."""
        frontal = Radiograph(study.film, study.check())
        return cls((frontal,), {"frontal": frontal}, study)

    @property
    def frontal(self) -> Radiograph:
        return self.places["frontal"]

    def place_of(self, radiograph: Radiograph) -> Slot | None:
        return next((place for place, held in self.places.items() if held is radiograph), None)

    @property
    def from_archive(self) -> bool:
        return self.frontal.header in self.archived

    @property
    def held_bytes(self) -> int:
        """Of the films other than the frontal one."""
        return sum(other.film.given.pixels.nbytes for other in self.radiographs if other is not self.frontal)

    @property
    def prior_notice(self) -> str:
        """The prior's own notice, if it isn't a real film."""
        return self.places["prior"].film.notice if "prior" in self.places else ""

    @property
    def lateral_of_another_patient(self) -> bool:
        lateral = self.places.get("lateral")
        return lateral is not None and pairing_of(lateral.header, self.frontal.header).same_patient is False

    def added(self, files: Sequence[bytes]) -> "Hanging":
        """With these files too. A new film takes its place from an old one, unless the dates say otherwise.
        Another patient's film never takes the current one's place."""
        new, refusals = _decoded(files, self.study.models, MOST_FILMS - len(self.radiographs))
        places = self.places.copy()
        frontals = [radiograph for radiograph in new if radiograph.check.kind == "frontal"]
        strangers = [film for film in frontals if pairing_of(film.header, self.frontal.header).same_patient is False]
        if frontals and (self.study.overruled or strangers == frontals):
            places["prior"] = frontals[0]
        elif frontals:
            own = (radiograph for radiograph in new if radiograph not in strangers)
            places = _sorted([self.frontal, *own, *(held for held in places.values() if held is not self.frontal)])
        elif laterals := [radiograph for radiograph in new if radiograph.check.kind == "lateral"]:
            places["lateral"] = laterals[0]
        return replace(self, radiographs=(*self.radiographs, *new), refusals=refusals)._rearranged(places)

    def moved(self, radiograph: Radiograph, place: Slot | None) -> "Hanging":
        """The film that was in that place takes this one's, if it fits there."""
        before, displaced = self.place_of(radiograph), self.places.get(place) if place else None
        places = {name: held for name, held in self.places.items() if name not in (before, place)}
        if place:
            places[place] = radiograph
        if before and displaced and before != place and (before != "prior" or displaced.check.kind == "frontal"):
            places[before] = displaced
        if "frontal" not in places:
            raise InputError("A study needs a current film. Make another film the current one first.")
        return replace(self, refusals=())._rearranged(places)

    def with_prior(self, earlier: "Hanging") -> "Hanging":
        """That study's frontal film takes the place of the prior, which is dropped."""
        kept = (radiograph for radiograph in self.radiographs if radiograph is not self.places.get("prior"))
        hanging = replace(self, radiographs=(*kept, earlier.frontal), archived=self.archived + earlier.archived)
        hanging = replace(hanging, may_store=self.may_store or earlier.may_store)
        return hanging._rearranged(self.places | {"prior": earlier.frontal})

    def with_frontal(self, film: Film, quarter_turns: int = 0, mirror: bool = False) -> "Hanging":
        """After the user has corrected or cropped the frontal film."""
        old = self.frontal
        new = old.corrected(film, self.study.models, quarter_turns, mirror)
        radiographs = tuple(new if radiograph is old else radiograph for radiograph in self.radiographs)
        return replace(self, radiographs=radiographs)._rearranged(self.places | {"frontal": new})

    def flipped(self) -> "Hanging":
        """With the frontal film mirrored from left to right, which the user says is the right way round."""
        hanging = self.with_frontal(self.frontal.film.corrected(mirror=True), mirror=True)
        hanging.study.overruled, hanging.study.sides_confirmed = self.study.overruled, True
        return hanging

    def _rearranged(self, places: dict[Slot, Radiograph]) -> "Hanging":
        """The Study, and so its results, carries on if the frontal film is the same."""
        film = places["frontal"].film
        study = self.study if film is self.study.film else Study(film, self.study.models)
        return replace(self, places=places, study=_linked(study, places), order_guessed=False)


def hang(files: Sequence[bytes], models: Models) -> Hanging:
    """Sorts the files by view and date. Without dates, the first frontal film is taken as the current one."""
    radiographs, refusals = _decoded(files, models, MOST_FILMS)
    places = _sorted(radiographs)
    hanging = Hanging.placed(places, models)
    guessed = "prior" in places and not hanging.study.pairing.interval_days
    return replace(hanging, radiographs=tuple(radiographs), refusals=refusals, order_guessed=guessed)


def _frontal_among(files: Sequence[bytes], models: Models) -> bytes:
    """A disc holds laterals, other parts of the body and scanned forms, which no header need own up to."""
    frontals = [file for file in files if Radiograph.decode(file, models).check.kind == "frontal"]
    if len(frontals) != 1:
        found = f"{len(frontals)} frontal chest films" if frontals else "none looks like a frontal chest film"
        holds = f"This zip holds {len(files)} images, {'with' if frontals else 'and'} {found}."
        raise FilmError(f"{holds} Unpack it, and open the film that you want.")
    return frontals[0]


def _decoded(files: Sequence[bytes], models: Models, room: int) -> tuple[list[Radiograph], tuple[str, ...]]:
    """One bad file among good ones is named, and the rest are opened."""
    files = without_twins(list(dict.fromkeys(file for content in files for file in film_files(content))))
    if len(files) > room:
        raise InputError(f"A study holds {MOST_FILMS} films at most. Choose the frontal, the lateral and one prior.")
    radiographs, refusals = [], []
    for number, content in enumerate(files, 1):
        try:
            radiographs.append(Radiograph.decode(content, models))
        except FilmError as error:
            if len(files) == 1:
                raise
            refusals.append(f"File {number} of {len(files)} was left out. {error}")
    if not radiographs:
        raise FilmError(" ".join(refusals) or "No file was given.")
    return radiographs, tuple(refusals)


def _sorted(radiographs: Sequence[Radiograph]) -> dict[Slot, Radiograph]:
    frontals = [radiograph for radiograph in radiographs if radiograph.check.kind == "frontal"]
    if not frontals:  # shown, with the reason that it isn't read
        return {"frontal": radiographs[0]}
    frontals.sort(key=lambda frontal: frontal.film.processing is not None)
    if all(frontal.taken_at for frontal in frontals):
        frontals.sort(key=lambda frontal: frontal.taken_at or datetime.min, reverse=True)
    current, *earlier = frontals
    places: dict[Slot, Radiograph] = {"frontal": current}
    if priors := [frontal for frontal in earlier if not (_repeats(frontal, current) or frontal.film.refusal)]:
        places["prior"] = priors[0]
    other_studies = {frontal.study_uid for frontal in earlier} - {current.study_uid, ""}
    laterals = [r for r in radiographs if r.check.kind == "lateral" and r.study_uid not in other_studies]
    if laterals:
        places["lateral"] = min(laterals, key=lambda lateral: lateral.study_uid != current.study_uid)
    return places


def _repeats(first: Radiograph, second: Radiograph) -> bool:
    if not (first.study_uid and first.study_uid == second.study_uid and first.taken_at and second.taken_at):
        return False
    return abs(first.taken_at - second.taken_at) < REPEAT_WITHIN


def _linked(study: Study, places: dict[Slot, Radiograph], overruled: bool = False) -> Study:
    lateral, earlier = places.get("lateral"), places.get("prior")
    prior = None
    if earlier:
        if earlier.check.kind != "frontal" and not overruled:
            raise InputError(f"That film can't be the prior. {earlier.check.message}")
        if earlier.film.refusal and not overruled:
            raise InputError(f"That film can't be the prior. {earlier.film.refusal}")
        film, check = earlier.film, earlier.check
        prior = study.prior if study.prior and study.prior.film is film else Study(film, study.models)
        if check.correctable and not overruled:
            prior = Study(film.corrected(check.quarter_turns, check.negative), study.models)
        prior.overruled = overruled
    pairing = pairing_of(earlier.header if earlier else None, places["frontal"].header)
    study.accompany(lateral.film if lateral else None, prior, pairing)
    return study
