"""Measure counterfactuals in the layout of AURA's Table 1, with the backends that the settings choose.

The films are boxed ones that the classifier calls positive. A film with no edit counts as not flipped.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

from scripts.bootstrap import mean_of, with_interval
from scripts.noise_control import with_aimed_noise
from scripts.training.data import SIDEWAYS, WITH_DEVICES, NihFilm, arguments, nih_films, validation_patients
from tools.counterfactual import metrics
from tools.counterfactual.metrics import Shift
from tools.counterfactual.search import Candidate, Search
from tools.counterfactual.verdict import sham_edit
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import resize
from tools.findings.mentions import read_findings
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.study import Study

FINDINGS = ("cardiomegaly", "effusion", "pneumonia", "mass", "atelectasis")
GENERIC_PROMPT = "Normal chest X-ray with no finding"  # the paper's
ENSEMBLE = ((0.6, 0.04), (0.8, 0.04), (1.0, 0.04), (0.9, 0.1), (1.0, 0.18))  # strength and margin
DONORS = 29  # the starter set's normal PA films
PARTS = ("editors", "agent", "own", "noise", "prompts")
AGENT = "agent, from the radiologist's box"


@dataclass(frozen=True)
class Outcome:
    patient: str
    finding: str
    candidates: int
    classifier: Shift
    judge: Shift
    ssim: float
    sip: float
    mask_share: float


@cache
def donors(data: Path) -> dict[str, Callable[[], Film]]:
    """Chosen as the starter set's are, but from `train`, and from patients with no boxed film."""
    films = nih_films(data, "train")
    boxed = {film.patient for film in films if film.boxes}
    normal = [film for film in films if film.radiologists == frozenset() and film.patient not in boxed][:DONORS]
    return {film.name: partial(Film, film.pixels()) for film in normal if film.name not in WITH_DEVICES | SIDEWAYS}


def outcomes(film: NihFilm, study: Study, finding: str, parts: Sequence[str]) -> Iterator[tuple[str, Outcome, Film]]:
    def outcome(name: str, made: Candidate | Edit | None, candidates: int) -> tuple[str, Outcome, Film]:
        edit = made.edit if isinstance(made, Candidate) else made
        edited = made.study if isinstance(made, Candidate) else Study(edit.film, study.models) if edit else study
        shifts = (
            Shift.between("remove", finding, read(study), read(edited)) for read in (Study.classify, Study.judge)
        )
        identity = metrics.ssim(study.film, edited.film), metrics.sip(study.film, edited.film)
        return (
            name,
            Outcome(
                film.patient,
                finding,
                candidates,
                next(shifts),
                next(shifts),
                *identity,
                float(edit.mask.mean()) if edit else 0,
            ),
            edited.film,
        )

    search = Search(study, "remove", finding, tuple(box for name, box in film.boxes if name == finding))
    for editor in search.editors if "editors" in parts else ():
        five = [
            search.evaluate(editor, replace(search.first, strength=s, margin=m, seed=i), i)
            for i, (s, m) in enumerate(ENSEMBLE)
        ]
        yield outcome(editor, five[2], 1)
        yield outcome(f"{editor}, ensemble", max(five, key=lambda candidate: candidate.merit), 5)
    if "agent" in parts:
        winner = search.run()
        yield outcome(AGENT, winner, len(search.candidates))
        yield outcome("sham of the agent's edit", sham_edit(winner) if winner else None, 1)
    if "own" in parts:
        own = Search(study, "remove", finding)
        yield outcome("agent, from its own regions", own.run(), len(own.candidates))
    if "noise" in parts:
        noisy = with_aimed_noise(study, finding)
        yield outcome("aimed noise (control)", Edit(noisy, noisy.pixels != study.film.pixels, "noise"), 1)
    if "prompts" in parts:
        # Knowing no finding, an editor can only be turned on the whole film.
        editor = (
            study.models.available("edit")[0].id
            if study.models.available("edit")[0].start == "chosen"
            else "lung-fill"
        )
        yield outcome(
            "generic prompt, no region", study.edit(editor, EditRequest("remove", None, prompt=GENERIC_PROMPT)), 1
        )
        stated = [
            sentence
            for sentence in study.report().sentences
            if sentence.boxes and finding in read_findings(sentence.text)
        ]
        guided = Search(study, "remove", finding, stated[0].boxes if stated else (), f"No {finding}")
        yield outcome(
            "report-guided prompt and region", guided.attempt(guided.editors[0], replace(guided.first, strength=1)), 1
        )


def print_table(rows: dict[str, list[Outcome]]) -> None:
    def cell(results: Sequence[Outcome], value: Callable[[Outcome], float]) -> str:
        return with_interval(
            results, lambda sample: mean_of([value(result) for result in sample]), lambda result: result.patient
        )

    print(
        "| method | films | candidates | CPG | CFR | SSIM | SIP | mask area | judge's flip rate | films the "
        "judge calls |"
    )
    print("|---" * 10 + "|")
    for name, results in rows.items():
        judged = [result for result in results if result.judge.could_flip]
        means = np.mean([(r.candidates, r.classifier.cpg, r.ssim, r.sip, r.mask_share) for r in results], axis=0)
        print(
            f"| {name} | {len(results)} | {means[0]:.1f} | {means[1]:.3f} | "
            f"{cell(results, lambda r: r.classifier.flipped)} "
            f"| {means[2]:.3f} | {means[3]:.4f} | {means[4]:.0%} | "
            f"{cell(judged, lambda r: r.judge.flipped)} | {len(judged)} |"
        )


def write_sheet(pairs: list[tuple[str, Film, Film]], path: Path, seed: int) -> None:
    """Thirty random winners, each beside its original."""
    tiles = []
    for index in np.random.default_rng(seed).permutation(len(pairs))[:30]:
        label, before, after = pairs[index]
        tile = np.hstack([to_8bit(resize(film.pixels, (320, 320))) for film in (before, after)])
        tiles.append(cv2.putText(np.pad(tile, ((0, 18), (0, 0))), f"EDITED: no {label}", (324, 333), 0, 0.45, 255))
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % 3)
    cv2.imwrite(str(path), np.vstack([np.hstack(tiles[start : start + 3]) for start in range(0, len(tiles), 3)]))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--split", choices=("test", "validation"), default="test")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sheet", type=Path, help="write a picture of 30 random winners here")
    options = parser.parse_args()
    films = nih_films(options.data, "test" if options.split == "test" else "train")
    held_out, models = validation_patients(films), Models(Settings.load())
    models.normal_films = partial(donors, options.data)
    rows: dict[str, list[Outcome]] = defaultdict(list)
    winners = []
    for film in (film for film in films if options.split == "test" or film.patient in held_out):
        for finding in (finding for finding in FINDINGS if finding in dict(film.boxes)):
            study = Study(Film(film.pixels()), models)
            if study.classify().findings[finding].call == "present":
                for name, outcome, edited in outcomes(film, study, finding, options.parts):
                    rows[name].append(outcome)
                    winners += [(finding, study.film, edited)] * (name == AGENT and edited is not study.film)
    print_table(
        rows | {f"agent: {f}": own for f in FINDINGS if (own := [r for r in rows.get(AGENT, []) if r.finding == f])}
    )
    if options.sheet:
        write_sheet(winners, options.sheet, options.seed)


if __name__ == "__main__":
    main()
