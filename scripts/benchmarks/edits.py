"""Measure counterfactuals from Hilum's own regions, with the backends that the settings choose.

Patients are taken in a random order, each with one film and one of its calls at random. A withheld edit counts.
Each outcome is kept in the runs folder, so that a run can be taken up again: empty it after a change.
"""

import json
import pickle
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from scripts.benchmarks.bootstrap import mean_of, with_interval
from scripts.benchmarks.edit_sheets import before_and_after, open_film, shuffled_films, write_sheet
from scripts.benchmarks.noise_control import with_aimed_noise
from scripts.training import devices
from scripts.training.data import NihFilm, arguments
from tools.counterfactual import metrics
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.controls import review
from tools.counterfactual.metrics import Shift
from tools.counterfactual.search import Search
from tools.errors import InputError
from tools.film.filters import blur
from tools.film.geometry import Pixels, resize
from tools.findings.bundled import FINDINGS
from tools.models.edit import Action
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.study import Study

ADDED = ("effusion", "consolidation", "pneumothorax", "mass", "nodule", "cardiomegaly")
LEAST_CONTRAST, LEAST_LENGTH = 0.5, 0.9  # a device survives if it keeps this much contrast over this much of itself


@dataclass(frozen=True)
class Outcome:
    """One edit that was asked for."""

    film: NihFilm
    action: Action
    finding: str
    candidates: int
    seconds: float  # of CPU, for the search
    any_flipped: bool  # whether or not that candidate passed its checks
    first_ctr_change: float  # of the first candidate, before any selection
    faults: tuple[str, ...]  # the kinds, for the nearest miss of a withheld edit
    offer: "Offer | None"


@dataclass(frozen=True)
class Offer:
    classifier: Shift
    judge: Shift | None
    sham: Shift
    ssim: float
    sip: float
    ctr_change: float
    devices: tuple[bool, ...]  # whether each planted one survived
    picture: Pixels  # before and after


def planted_devices_survive(winner: Candidate, rng: np.random.Generator) -> tuple[bool, ...]:
    """A wire and an electrode are laid where the edit changed most, and the same edit is made again."""
    study, edited = winner.search.study, winner.edit.film.pixels
    change = blur(np.abs(edited - study.film.pixels), 2)
    places = np.argwhere(change >= 0.5 * change.max())[:, ::-1] / np.array(change.shape[::-1])
    drawn = [resize(draw(rng.choice(places), rng), change.shape) for draw in (devices.wire, devices.electrode)]
    wired = study.film.with_pixels(devices.planted(study.film.pixels, np.maximum(*drawn)))
    again = Study(wired, study.models).edit(winner.editor, winner.request)

    def contrast(added: Pixels) -> Pixels:
        return added - blur(added, 0.02 * added.shape[1])

    had, has = contrast(wired.pixels - study.film.pixels), contrast(again.film.pixels - edited)
    cores = [(device > 0.5 * device.max()) & winner.edit.mask for device in drawn]
    return tuple(
        bool(np.mean(has[core] >= LEAST_CONTRAST * had[core]) >= LEAST_LENGTH) for core in cores if core.any()
    )


def offer_of(winner: Candidate, rng: np.random.Generator) -> Offer:
    verdict, before = review(winner), winner.search.study.film.pixels
    if verdict is None or winner.shift is None:
        raise InputError(f"The classifier doesn't score {winner.search.name}, so it can't be measured here.")
    in_lung = winner.request.action == "remove" and not winner.search.of_heart  # a lead moves with a narrowed heart
    planted = planted_devices_survive(winner, rng) if in_lung else ()
    chest = winner.search.study.bundled_anatomy().frame
    picture = before_and_after(before, winner.edit.film.pixels, chest, next(iter(winner.request.boxes), chest))
    change = winner.faithfulness.ctr_change
    return Offer(winner.shift, verdict.judge, verdict.sham, winner.ssim, winner.sip, change, planted, picture)


def kept_outcome(
    film: NihFilm, study: Study, action: Action, finding: str, editor: str | None, folder: Path
) -> Outcome:
    path = folder / f"{film.name}_{action}_{finding}.pickle"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        rng = np.random.default_rng(zlib.crc32(path.name.encode()))
        path.write_bytes(pickle.dumps(outcome_of(film, study, action, finding, editor, rng)))
    return pickle.loads(path.read_bytes())


def outcome_of(
    film: NihFilm, study: Study, action: Action, finding: str, editor: str | None, rng: np.random.Generator
) -> Outcome:
    started = time.process_time()
    try:
        search = Search(study, action, finding, seed=int(rng.integers(1000)))
        search.editors = [editor] if editor in search.editors else search.editors
        winner, nearest = search.run(), search.withheld()
    except InputError:
        return Outcome(film, action, finding, 0, 0, False, 0, ("no editor",), None)
    tried = search.candidates
    return Outcome(
        film,
        action,
        finding,
        len(tried),
        time.process_time() - started,
        any(candidate.flipped for candidate in tried),
        tried[0].faithfulness.ctr_change,
        tuple(fault.kind for fault in nearest.faults) if nearest else (),
        offer_of(winner, rng) if winner else None,
    )


def called(films: Sequence[NihFilm], runs: Path, models: Models) -> Iterator[tuple[NihFilm, Study, str]]:
    """One request for each patient, or the sickest would make up the sample. Findings that look alike are one."""
    for film in {film.patient: film for film in films[::-1]}.values():
        study = Study(open_film(film, runs), models)
        surest = {FINDINGS[finding].family: finding for finding in study.classify().called("present")[::-1]}
        if surest:
            yield film, study, sorted(surest.values())[zlib.crc32(film.name.encode()) % len(surest)]


def print_table(outcomes: list[Outcome]) -> None:
    def share(results: Sequence[Outcome], value: Callable[[Outcome], float], interval: bool) -> str:
        if not (results and interval):
            return f"{sum(map(value, results)):.0f} of {len(results)}"
        figure = with_interval(
            results, lambda rows: mean_of([value(row) for row in rows]), lambda row: row.film.patient
        )
        return f"{figure} of {len(results)}"

    print("| finding | offered | flip the classifier | flip the judge | sham flips | CPG | SSIM | SIP |")
    print("|---" * 8 + "|")
    groups = {finding: [o for o in outcomes if o.finding == finding] for finding in FINDINGS} | {"all": outcomes}
    for name, asked in groups.items():
        offers = {id(o): o.offer for o in asked if o.offer}
        if not offers:
            print(f"| {name} | 0 of {len(asked)} |" + " |" * 6 if asked else "", end="\n" if asked else "")
            continue
        offered = [o for o in asked if o.offer]
        judged = [o for o in offered if o.offer and o.offer.judge and o.offer.judge.could_flip]
        cells = [
            share(asked, lambda o: o.offer is not None, name == "all"),
            share(offered, lambda o: bool(o.offer and o.offer.classifier.flipped), name == "all"),
            share(judged, lambda o: bool(o.offer and o.offer.judge and o.offer.judge.flipped), name == "all"),
            share(offered, lambda o: bool(o.offer and o.offer.sham.flipped), name == "all"),
            *(f"{mean:.3f}" for mean in np.mean([(o.classifier.cpg, o.ssim, o.sip) for o in offers.values()], axis=0)),
        ]
        print(f"| {name} | {' | '.join(cells)} |")


def print_faithfulness(outcomes: list[Outcome]) -> None:
    lung = [o for o in outcomes if not FINDINGS[o.finding].of_heart]
    offers = [o.offer for o in outcomes if o.offer]
    figures = {
        "lung edits that move the ratio by 0.03 or less": [abs(o.offer.ctr_change) <= 0.03 for o in lung if o.offer],
        "the same for first candidates, before selection": [abs(o.first_ctr_change) <= 0.03 for o in lung],
        "planted wires and electrodes that survive": [survived for offer in offers for survived in offer.devices],
        "asked for, offered and flipped": [bool(o.offer and o.offer.classifier.flipped) for o in outcomes],
        "asked for, and some candidate flipped, whatever its faults": [o.any_flipped for o in outcomes],
    }
    for name, values in figures.items():
        print(f"{name}: {sum(values)} of {len(values)}")
    print("withheld for:", json.dumps(Counter(kind for o in outcomes for kind in set(o.faults))))
    candidates, seconds = np.mean([(o.candidates, o.seconds) for o in outcomes], axis=0)
    print(
        f"{len({o.film.name for o in outcomes})} films; {candidates:.1f} candidates a search, in {seconds:.1f} CPU s"
    )


def print_noise_control(asked: Iterator[tuple[NihFilm, Study, str]]) -> None:
    flips, judged, likeness = [], [], []
    for _, study, finding in asked:
        noisy = study.edited(with_aimed_noise(study, finding))
        flips.append(Shift.between("remove", finding, study.classify(), noisy.classify()).flipped)
        likeness.append(metrics.ssim(study.film, noisy.film))
        if finding in study.judge().called("present"):
            judged.append(Shift.between("remove", finding, study.judge(), noisy.judge()).flipped)
    print(f"aimed noise flips the classifier in {sum(flips)} of {len(flips)}", end=", ")
    print(f"and the judge in {sum(judged)} of {len(judged)}, with SSIM {np.mean(likeness):.3f}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--split", choices=("test", "validation"), default="test")
    parser.add_argument("--removals", type=int, default=150, help="stop after this many")
    parser.add_argument("--additions", type=int, default=24)
    parser.add_argument("--noise", type=int, default=20, help="how many removals the noise control is run on")
    parser.add_argument("--sheet", type=Path, help="write the removals that were offered in this folder")
    parser.add_argument("--editor", help="use this editor alone, for the findings that it can edit")
    options = parser.parse_args()
    films, models = shuffled_films(options.data, options.split, options.seed), Models(Settings.load())

    kept = options.editor, options.runs / "edits" / (options.editor or "all")
    asked = islice(called(films, options.runs, models), options.removals)
    removals = [kept_outcome(film, study, "remove", finding, *kept) for film, study, finding in asked]
    print_table(removals)
    print_faithfulness(removals)
    if options.sheet:
        offered = ((o.finding, o.offer.picture, {"film": o.film.name}) for o in removals if o.offer)
        write_sheet(offered, options.sheet, options.seed)
    normals = [film for film in films if film.radiologists == frozenset()][: options.additions]
    additions = [
        kept_outcome(film, Study(open_film(film, options.runs), models), "add", finding, *kept)
        for film, finding in zip(normals, cycle(ADDED))
    ]
    print_table(additions)
    if options.noise:
        print_noise_control(islice(called(films, options.runs, models), options.noise))


if __name__ == "__main__":
    main()
