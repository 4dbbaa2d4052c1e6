"""Whether an edit changed its finding and nothing else. docs/benchmarks/edits.md says how the limits were set."""

from dataclasses import asdict, dataclass
from typing import Literal

from tools.counterfactual.pixel_measures import Chest, Pair
from tools.findings.bundled import FINDINGS, MINGLED
from tools.findings.vocabulary import finding_of, locatable_as
from tools.models.edit import EditRequest
from tools.reporting.wording import names
from tools.vision.study import Study

LEAST_RIBS = 0.5
LEAST_DEVICES = 0.5
MOST_CTR_CHANGE = 0.045
MOST_OTHER_LUNG = 0.1
MOST_SEAM = 0.85  # ribs that come back from behind a dense shadow count towards it
MOST_SEAM_OF_LUMP = 0.45
LEAST_MARKINGS = 0.7
LEAST_MARKINGS_OF_LUMP = 0.55  # much of what is measured there is the lump's own edge
MOST_LIFTED = 0.4
MOST_INVENTED = 0.11
MOST_DARKNESS = 0.08
LEAST_HEART_BORDER = 0.085


@dataclass(frozen=True)
class EditFault:
    kind: Literal["ribs", "hidden", "devices", "heart", "others", "seam", "remains"]
    words: str  # a clause: "it moves the heart's outline"


@dataclass(frozen=True)
class Faithfulness:
    ribs: float = 1.0  # the correlation of fine structure before and after, where the lung was changed
    markings: float = 1.0  # the share of their contrast that ribs and vessels keep, where they keep least
    invented: float = 0.0  # the area where the shadow hid all that was behind it, over the square of the chest's width
    lifted: float = 0.0  # the densest shadow that was taken from the lung, over the film's range of greys
    devices: float = 1.0  # the share of its contrast that the worst-hit wire, clip or electrode keeps
    ctr_change: float = 0.0  # 0 where the heart is the subject, or is rightly hidden by what was added
    other_lung: float = 0.0  # the share of a lung that was changed, though no box lay on it
    seam: float = 0.0  # the strongest new edge inside the lungs, over the strongest that they usually hold
    darkness: float = 0.0  # how much blacker cleared lung is than this patient's blackest, over the film's range
    heart_border: float = 1.0  # its contrast with the lung beside it, over the same range; 1 unless it is the subject
    lost: tuple[str, ...] = ()  # other findings that are no longer called
    gained: tuple[str, ...] = ()  # other findings that now are
    of_lump: bool = False

    @classmethod
    def of(cls, original: Study, edited: Study, request: EditRequest, classifier: str) -> "Faithfulness":
        finding = FINDINGS.get(request.finding or "")
        of_heart = finding is not None and finding.of_heart
        if request.kind or (request.action == "add" and not request.boxes):  # it may rightly move or reach both sides
            return cls()
        pair = Pair(Chest.of(original), edited.film.working, edited.bundled_anatomy())
        other_lung = 0.0 if of_heart else pair.other_lung(request.boxes)
        if request.action == "add":  # a new finding has edges of its own, and may hide what lies behind it
            return cls(other_lung=other_lung)
        lost, gained = _other_findings(original, edited, request, classifier)
        ctr_change = 0.0 if of_heart else pair.ctr_change
        border = pair.chest.heart_border if of_heart else 1.0
        # Lung may follow a heart that shrinks, or stay where it was, so it is compared with the original both ways.
        ways = (pair, pair.aligned()) if of_heart else (pair,)
        return cls(
            ribs=1.0 if of_heart else pair.ribs,  # few showed behind the heart, that could run on
            markings=max(way.markings for way in ways),
            invented=min(way.invented for way in ways),
            lifted=0.0 if of_heart else pair.lifted,
            devices=max(way.devices for way in ways),
            ctr_change=ctr_change,
            other_lung=other_lung,
            seam=min(way.seam for way in ways),
            darkness=pair.darkness,
            heart_border=border,
            lost=lost,
            gained=gained,
            of_lump=finding is not None and finding.focal,
        )

    @property
    def faults(self) -> tuple[EditFault, ...]:
        least_markings = LEAST_MARKINGS_OF_LUMP if self.of_lump else LEAST_MARKINGS
        hidden = self.invented > MOST_INVENTED or (self.lifted > MOST_LIFTED and not self.of_lump)
        checks = (
            (self.ribs < LEAST_RIBS, EditFault("ribs", "the ribs don't run on through it")),
            (self.markings < least_markings, EditFault("ribs", "it smears the ribs and vessels")),
            (hidden, EditFault("hidden", "the shadow hides too much, which would be made up")),
            (self.devices < LEAST_DEVICES, EditFault("devices", "it rubs out a wire, clip or electrode")),
            (abs(self.ctr_change) > MOST_CTR_CHANGE, EditFault("heart", "it moves the heart's outline")),
            (self.heart_border < LEAST_HEART_BORDER, EditFault("heart", "a shadow hides the border that it moves")),
            (self.other_lung > MOST_OTHER_LUNG, EditFault("others", "it changes the other lung")),
            (bool(self.lost), EditFault("others", f"it also takes away the {names(self.lost)}")),
            (bool(self.gained), EditFault("others", f"the edited film is read as showing {names(self.gained)}")),
            (self.seam > (MOST_SEAM_OF_LUMP if self.of_lump else MOST_SEAM), EditFault("seam", "it leaves a seam")),
            (
                self.darkness > MOST_DARKNESS,
                EditFault("seam", "it leaves a patch that is blacker than the lung around it"),
            ),
        )
        return tuple(fault for failed, fault in checks if failed)

    def as_json(self) -> dict[str, object]:
        return {name: round(value, 3) if isinstance(value, float) else value for name, value in asdict(self).items()}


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
        """Tells whether it is the edited opacity by another name, in which case both calls rightly go."""
        if not locatable_as(finding) or {finding_of(finding).shadow, subject} & {"air", "heart"}:
            return False
        theirs = original.locate(finding).boxes[:1]
        return any(box.overlap(own) > 0.5 * min(box.area, own.area) for box in theirs for own in request.boxes)

    gone = (finding for finding in before.called("present") if after.findings[finding].call == "absent")
    new = (finding for finding in after.called("present") if before.findings[finding].call == "absent")
    return tuple(f for f in gone if unrelated(f) and not same_shadow(f)), tuple(filter(unrelated, new))
