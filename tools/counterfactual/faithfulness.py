"""Whether an edit changed its finding and nothing else. docs/benchmarks/edits.md says how the limits were set."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.hardware import numbered_parts, thin_shadows
from tools.counterfactual.editors.layering import OPAQUE
from tools.film.film import Film
from tools.film.filters import blur, depth_px, grey_span
from tools.film.geometry import SIDES, Box, Mask, Pixels, resize
from tools.findings.vocabulary import FINDINGS, MINGLED, finding_of, locatable_as
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.models.edit import EditRequest
from tools.vision.study import Study
from tools.vision.wording import names

LEAST_RIBS = 0.5
LEAST_DEVICES = 0.5
MOST_CTR_CHANGE = 0.03
MOST_OTHER_LUNG = 0.1
MOST_SEAM = 1.0
MOST_DARKNESS = 0.06
LEAST_HEART_BORDER = 0.1
VISIBLE = 0.025  # of the film's range of greys: a smaller change goes unseen


@dataclass(frozen=True)
class Fault:
    kind: Literal["ribs", "devices", "heart", "others", "seam", "remains"]
    words: str  # a clause: "it moves the heart's outline"


@dataclass(frozen=True)
class Faithfulness:
    ribs: float  # the correlation of fine structure before and after, where the lung was changed
    devices: float  # the share of its contrast that the worst-hit wire, clip or electrode keeps
    ctr_change: float  # 0 where the heart is the subject, or is rightly hidden by what was added
    other_lung: float  # the share of a lung that was changed, though no box lay on it
    seam: float  # the strongest new edge inside the lungs, over the strongest that they usually hold
    darkness: float  # how much blacker cleared lung is than this patient's blackest, over the film's range
    heart_border: float  # its contrast with the lung beside it, over the same range; 1 unless it is the subject
    lost: tuple[str, ...]  # other findings that are no longer called
    gained: tuple[str, ...]  # other findings that now are

    @classmethod
    def of(cls, original: Study, edited: Study, request: EditRequest, classifier: str) -> "Faithfulness":
        finding = FINDINGS.get(request.finding or "")
        of_heart = finding is not None and finding.of_heart
        pair = _Pair(_Chest.of(original), edited.film.working, edited.bundled_anatomy())
        other_lung = 0.0 if of_heart else pair.other_lung(request.boxes)
        if request.action == "add":  # a new finding has edges of its own, and may hide what lies behind it
            return cls(1.0, 1.0, 0.0, other_lung, 0.0, 0.0, 1.0, (), ())
        lost, gained = _other_findings(original, edited, request, classifier)
        ctr_change = 0.0 if of_heart else pair.ctr_change
        border = pair.chest.heart_border if of_heart else 1.0
        return cls(pair.ribs, pair.devices, ctr_change, other_lung, pair.seam, pair.darkness, border, lost, gained)

    @property
    def faults(self) -> tuple[Fault, ...]:
        checks = (
            (self.ribs < LEAST_RIBS, Fault("ribs", "the ribs don't run on through it")),
            (self.devices < LEAST_DEVICES, Fault("devices", "it rubs out a wire, clip or electrode")),
            (abs(self.ctr_change) > MOST_CTR_CHANGE, Fault("heart", "it moves the heart's outline")),
            (self.heart_border < LEAST_HEART_BORDER, Fault("heart", "a shadow hides the border that it moves")),
            (self.other_lung > MOST_OTHER_LUNG, Fault("others", "it changes the other lung")),
            (bool(self.lost), Fault("others", f"it also takes away the {names(self.lost)}")),
            (bool(self.gained), Fault("others", f"the edited film is read as showing {names(self.gained)}")),
            (self.seam > MOST_SEAM, Fault("seam", "it leaves a seam")),
            (
                self.darkness > MOST_DARKNESS,
                Fault("seam", "it leaves a patch that is blacker than the lung around it"),
            ),
        )
        return tuple(fault for failed, fault in checks if failed)

    def as_json(self) -> dict[str, object]:
        return {name: round(value, 3) if isinstance(value, float) else value for name, value in asdict(self).items()}


@dataclass(frozen=True, eq=False)
class _Chest:
    """The original film at the working size. Lengths are in hundredths of the chest's width."""

    pixels: Pixels
    anatomy: Anatomy
    metal: Mask

    @classmethod
    def of(cls, study: Study) -> "_Chest":
        if study.film not in _CHESTS:  # once for all of a search's candidates
            anatomy = study.bundled_anatomy()
            _CHESTS[study.film] = cls(study.film.working, anatomy, devices_on(study.film, anatomy))
        return _CHESTS[study.film]

    @cached_property
    def unit_px(self) -> float:
        return chest_px(self.anatomy) * self.pixels.shape[1] / self.anatomy.lungs.shape[1] / 100

    @cached_property
    def span(self) -> float:
        return grey_span(self.pixels)

    @cached_property
    def lung_depth(self) -> Pixels:
        return self.depth(self.anatomy.lungs)

    @cached_property
    def thin(self) -> Pixels:
        return thin_shadows(self.pixels, 100 * self.unit_px)

    @property
    def heart_border(self) -> float:
        """The left one. Beside an opaque base, the lung that a narrowed heart uncovers would be a black strip."""
        depth, heart = self.depth(self.anatomy.heart), Box.around(self.anatomy.heart) or self.anatomy.frame
        low = Box(heart.centre[0], heart.centre[1], 1, heart.y1 - 0.15 * heart.height).mask(depth.shape)
        inside, beside = (self.pixels[low & (np.abs(depth - middle) < 2)] for middle in (3, -3))
        return float(np.median(inside) - np.median(beside)) / self.span if inside.size and beside.size else 0.0

    def blurred(self, pixels: Pixels, sigma: float) -> Pixels:
        return blur(pixels, sigma * self.unit_px)

    def depth(self, mask: Mask) -> Pixels:
        return depth_px(resize(mask, self.pixels.shape)) / self.unit_px


_CHESTS: WeakKeyDictionary[Film, _Chest] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class _Pair:
    """A film before and after an edit."""

    chest: _Chest
    after: Pixels
    anatomy_after: Anatomy

    @property
    def ribs(self) -> float:
        chest, blurred = self.chest, self.chest.blurred
        # Where the shadow was opaque, no rib showed that could run on.
        showed = blurred(chest.pixels - self.after, 1.2) < OPAQUE * chest.span
        zone = self._changed & showed & (chest.lung_depth > 2)
        if zone.sum() < 9 * chest.unit_px**2:
            return 1.0
        before, after = (blurred(film, 0.25) - blurred(film, 0.9) for film in (chest.pixels, self.after))
        shared, own, new = (blurred(a * b, 2.5)[zone] for a, b in ((before, after), (before,) * 2, (after,) * 2))
        # Detail that is still there but has been flattened counts as lost too.
        return float(np.median(shared / (np.maximum(own, np.sqrt(np.abs(own * new))) + 1e-9)))

    @property
    def devices(self) -> float:
        chest, touched = self.chest, self.chest.metal & self._changed
        if not touched.any():
            return 1.0
        parts, after = numbered_parts(touched)[touched], thin_shadows(self.after, 100 * chest.unit_px)
        sizes, had, has = (np.bincount(parts, weights) for weights in (None, chest.thin[touched], after[touched]))
        return float((has / np.maximum(had, 1e-6))[sizes >= 1.5 * chest.unit_px**2].min(initial=1.0))

    @property
    def ctr_change(self) -> float:
        before, after = self.chest.anatomy.ctr, self.anatomy_after.ctr
        return float(after.ratio - before.ratio) if before and after else 0.0

    def other_lung(self, boxes: tuple[Box, ...]) -> float:
        anatomy = self.chest.anatomy
        boxed = {anatomy.side_of(box) for box in boxes}
        if not boxed or None in boxed:
            return 0.0
        lungs = (resize(anatomy.lung(side), self.after.shape) > 0.5 for side in SIDES if side not in boxed)
        return max((float(self._changed[lung].mean()) for lung in lungs if lung.any()), default=0.0)

    @property
    def seam(self) -> float:
        chest = self.chest
        inside = chest.depth(self.anatomy_after.lungs) > 3
        if not (inside & self._changed).any():
            return 0.0
        before, after = (np.hypot(*np.gradient(chest.blurred(film, 0.8))) for film in (chest.pixels, self.after))
        # Ribs that were dimmed come back with up to twice their contrast, which is no seam.
        new = chest.blurred(np.clip(after - 2 * before, 0, None), 1)
        return float(new[inside].max() / (np.percentile(after[inside], 90) + 1e-6))

    @property
    def darkness(self) -> float:
        chest = self.chest
        lungs = chest.lung_depth > 1
        if not (lungs.any() and self._changed.any()):
            return 0.0
        blackest = np.percentile(chest.blurred(chest.pixels, 1.5)[lungs], 1)
        return max(0.0, float(blackest - np.percentile(chest.blurred(self.after, 1.5)[self._changed], 2)) / chest.span)

    @property
    def invented(self) -> float:
        hidden = self._lifted > OPAQUE
        return float(hidden.sum() / (100 * self.chest.unit_px) ** 2)

    @cached_property
    def _lifted(self) -> Pixels:
        return self.chest.blurred(self.chest.pixels - self.after, 1.2) / self.chest.span

    @cached_property
    def _changed(self) -> Mask:
        return self.chest.blurred(np.abs(self.after - self.chest.pixels), 0.7) > VISIBLE * self.chest.span


def _other_findings(
    original: Study, edited: Study, request: EditRequest, classifier: str
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The unrelated findings that went from present to absent, and from absent to present."""
    before, after = original.classify(classifier), edited.classify(classifier)
    subject = finding_of(request.finding or "").shadow

    def unrelated(finding: str) -> bool:
        shadow = finding_of(finding).shadow
        return not before.findings[finding].weak and shadow != subject and not {shadow, subject} <= set(MINGLED)

    def same_shadow(finding: str) -> bool:
        """One opacity can be called by two names, and then both calls rightly go."""
        if not locatable_as(finding) or {finding_of(finding).shadow, subject} & {"air", "heart"}:
            return False
        theirs = original.locate(finding).boxes[:1]
        return any(box.overlap(own) > 0.5 * min(box.area, own.area) for box in theirs for own in request.boxes)

    gone = (finding for finding in before.called("present") if after.findings[finding].call == "absent")
    new = (finding for finding in after.called("present") if before.findings[finding].call == "absent")
    return tuple(f for f in gone if unrelated(f) and not same_shadow(f)), tuple(filter(unrelated, new))
