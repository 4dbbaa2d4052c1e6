"""Generate, test, select: AURA's search for a counterfactual (its section 2.2)."""

from dataclasses import dataclass, replace

from tools.counterfactual import metrics
from tools.counterfactual.editors.lung_base import basal_sides
from tools.counterfactual.faithfulness import EditFault, Faithfulness
from tools.counterfactual.metrics import Shift
from tools.counterfactual.regions import own_boxes
from tools.errors import InputError
from tools.film.geometry import SIDES, Box, resize
from tools.findings.vocabulary import finding_of, locatable_as, name_of
from tools.models.edit import NOTICES, Abilities, Action, Edit, EditRequest
from tools.reporting.wording import names
from tools.vision.study import Study

MOST_CANDIDATES = 5  # the paper's limit
FIRST_MARGIN = 0.04  # around the boxes of a finding that is to be removed
CLEAR_MARGIN = 0.33  # past the operating point, on the scaled score: good enough to stop
LEAST_GAIN = 0.1  # a step that gains less has stalled
USEFUL_GAIN = 0.3  # a candidate that gains less and doesn't flip has left the finding there
IDENTITY_WEIGHT = 2.0  # gain given up for each unit of SSIM lost
FLIP_BONUS = 0.15


@dataclass(frozen=True, eq=False)
class Candidate:
    search: "Search"
    number: int  # 0 for one made outside the search
    editor: str
    request: EditRequest
    edit: Edit
    study: Study
    shift: Shift
    ssim: float
    sip: float
    faithfulness: Faithfulness

    @property
    def faults(self) -> tuple[EditFault, ...]:
        """Why it isn't fit to show. An added finding is there whether or not the classifier sees it."""
        faults = self.faithfulness.faults
        useful = self.shift.action == "add" or self.shift.flipped or self.shift.cpg >= USEFUL_GAIN
        if not (useful and self.edit.mask.any()):
            faults += (EditFault("remains", f"the classifier still sees the {name_of(self.search.finding)}"),)
        return faults

    @property
    def abilities(self) -> Abilities:
        return editors_of(self.study)[self.editor]

    @property
    def offered(self) -> bool:
        return not self.faults

    @property
    def reasons(self) -> str:
        return "; ".join(fault.words for fault in self.faults)

    @property
    def outcome(self) -> list[str]:
        """What was done and what it did to the call, in sentences."""
        shift, name = self.shift, name_of(self.search.finding)
        effect = "flips the call" if shift.flipped else "does not flip the call"
        if not shift.could_flip:
            effect = f"was {'below' if shift.action == 'remove' else 'over'} the line already"
        return [
            f"I edited the film to {shift.action} the {name}; the result is synthetic.",
            f"The classifier's scaled score goes from {shift.before:.2f} to {shift.after:.2f}, and {effect} "
            "(the line is 0.50).",
        ]

    @property
    def warning(self) -> str:
        """What to show with an edit that was withheld. Empty for one that is offered."""
        if self.offered:
            return ""
        return f"This edit failed its checks: {self.reasons}. Don't teach from it."

    @property
    def notice(self) -> str:
        """What must be burnt into its pixels wherever a person can see or save them."""
        notice = NOTICES[self.shift.action]
        return notice if self.offered else f"{notice} - FAILED ITS CHECKS"

    @property
    def merit(self) -> float:
        """The gain, less the identity lost."""
        return self.shift.cpg + FLIP_BONUS * self.shift.flipped - IDENTITY_WEIGHT * (1 - self.ssim)

    @property
    def clear(self) -> bool:
        after = self.shift.after
        return after <= 0.5 - CLEAR_MARGIN if self.shift.action == "remove" else after >= 0.5 + CLEAR_MARGIN / 2

    def as_json(self) -> dict[str, object]:
        measures = {
            "before": self.shift.before,
            "after": self.shift.after,
            "cpg": self.shift.cpg,
            "ssim": self.ssim,
            "sip": self.sip,
        }
        return {
            "settings": self.settings,
            "flipped": self.shift.flipped,
            "offered": self.offered,
            "faults": [fault.words for fault in self.faults],
            "faithfulness": self.faithfulness.as_json(),
        } | {name: round(value, 4) for name, value in measures.items()}

    @property
    def settings(self) -> str:
        request = self.request
        parts = [self.edit.backend, f"strength {request.strength:.2f}"]
        if (request.action == "add" and not self.abilities.prompted) or self.search.of_heart:
            return ", ".join(parts)
        regions = f"{len(request.boxes)} region{'s' * (len(request.boxes) > 1)}, margin {request.margin:.0%}"
        return ", ".join([*parts, regions if request.boxes else "ungrounded"])


@dataclass(frozen=True)
class Proposal:
    editor: str
    request: EditRequest
    reason: str


class Search:
    """The candidates for one edit. Raises InputError at once if there is nothing to edit, or to edit it with."""

    def __init__(
        self, study: Study, action: Action, finding: str, boxes: tuple[Box, ...] = (), prompt: str = "", seed: int = 0
    ) -> None:
        self.study, self.action, self.finding = study, action, finding
        self.candidates: list[Candidate] = []
        self._confined = False
        self.of_heart = finding_of(finding).of_heart
        self.editors = editors_for(study, action, finding)
        if not self.editors:
            able = sorted({name for abilities in editors_of(study).values() for name in abilities.findings(action)})
            raise InputError(
                f"No editor here can {action} {name_of(finding)}. The bundled ones can {action} {names(able)}."
            )
        score = study.classify().findings.get(finding)
        self.classifier = study.backend_ids["classify"]  # every edit is scored by the one that scored the film
        if score is None:
            raise InputError(f"The classifier doesn't assess {name_of(finding)}, so an edit couldn't be tested.")
        if action == "remove" and score.call == "absent" and not boxes:
            raise InputError(f"There is nothing to remove: the classifier finds no {name_of(finding)} on this film.")
        if action == "remove" and not boxes:
            boxes = own_boxes(study, finding)
        gentle = 0.6 if action == "add" or self.of_heart else 1.0
        margin = FIRST_MARGIN if action == "remove" else 0.0
        self.first = EditRequest(action, finding, boxes, margin=margin, strength=gentle, seed=seed, prompt=prompt)

    def confine(self) -> "Search":
        """Keep to the first boxes, as when the user asks about one side only."""
        self._confined = True
        return self

    def propose(self) -> Proposal | None:
        """The next thing to try, given the scores so far. None when it is time to choose."""
        if not self.candidates:
            return Proposal(self.editors[0], self.first, "Start with a small edit, where the finding is.")
        last = self.candidates[-1]
        if len(self.candidates) == MOST_CANDIDATES or (last.clear and last.offered):
            return None
        if last.shift.flipped and last.faults and self.action == "remove":
            return None if self.of_heart else self._more_carefully(last)
        if self.action == "remove" and any(c.shift.flipped and c.faults for c in self.candidates):
            return None  # it has been tightened already, and going further would only bring the fault back
        best = max(self.candidates, key=lambda candidate: candidate.merit)
        earlier = max((candidate.shift.cpg for candidate in self.candidates[:-1]), default=0.0)
        stalled = last.shift.cpg - earlier < LEAST_GAIN
        tried = {candidate.editor for candidate in self.candidates}
        untried = [editor for editor in self.editors if editor not in tried]
        if self.action == "remove" and stalled and last.offered and last.shift.flipped:
            return None  # a larger edit would change more of the patient for nothing
        if untried and (stalled or last.request.strength == 1):
            return Proposal(
                untried[0], last.request, "That didn't go far enough, so try another editor on the same region."
            )
        return self._further(next(c for c in reversed(self.candidates) if c.editor == best.editor), stalled)

    def attempt(self, editor: str, request: EditRequest) -> Candidate:
        if len(self.candidates) == MOST_CANDIDATES:
            raise InputError(f"{MOST_CANDIDATES} candidates is the limit. Select one.")
        self.candidates.append(self.evaluate(editor, request, len(self.candidates) + 1))
        return self.candidates[-1]

    def evaluate(self, editor: str, request: EditRequest, number: int) -> Candidate:
        """Make and score an edit without entering it in the search."""
        if editor not in self.editors:
            raise InputError(
                f"'{editor}' can't {self.action} {name_of(self.finding)} here. Use {' or '.join(self.editors)}."
            )
        film, edit = self.study.film, self.study.edit(editor, request)
        edited = self.study.edited(edit.film)
        shift = Shift.between(
            self.action, self.finding, self.study.classify(self.classifier), edited.classify(self.classifier)
        )
        return Candidate(
            self,
            number,
            editor,
            request,
            edit,
            edited,
            shift,
            metrics.ssim(film, edit.film),
            metrics.sip(film, edit.film),
            Faithfulness.of(self.study, edited, request, self.classifier),
        )

    def run(self) -> Candidate | None:
        while proposal := self.propose():
            self.attempt(proposal.editor, proposal.request)
        return self.winner()

    def winner(self) -> Candidate | None:
        """The best candidate that passed every check. None where the edit is withheld."""
        return max((c for c in self.candidates if c.offered), key=lambda candidate: candidate.merit, default=None)

    def withheld(self) -> Candidate | None:
        """Gives the nearest miss, where nothing is offered. A clinician may ask to see it; a learner never does."""
        if self.winner():
            return None
        return max(self.candidates, key=lambda c: (-len(c.faults), c.merit), default=None)

    @property
    def refusal(self) -> str:
        """Why no edit is offered. Empty where one is."""
        nearest = self.withheld()
        if nearest is None:
            return ""
        return (
            f"No edit to {self.action} the {name_of(self.finding)} passed its checks, so I have withheld it. "
            f"Candidate {nearest.number} came nearest, but {nearest.reasons}."
        )

    def why(self, winner: Candidate) -> str:
        rivals = [candidate for candidate in self.candidates if candidate is not winner]
        if not rivals:
            return "It was the only candidate needed." if winner.clear else "It was the only candidate."
        strongest = max(rivals, key=lambda candidate: candidate.shift.cpg)
        if strongest.shift.cpg > winner.shift.cpg:
            flaw = strongest.faults[0].words if strongest.faults else "it changes too much more of the film"
            return f"Candidate {strongest.number} moved the score further, but {flaw}."
        if winner.shift.cpg < LEAST_GAIN:
            return "No candidate moved the score much the right way, and this one changes the film least."
        return "It moved the score furthest, and passed every check."

    def _more_carefully(self, last: Candidate) -> Proposal | None:
        """Proposes a tighter edit. A fainter one would slip under the limits by leaving the finding there."""
        was = last.request
        if was.margin == 0:
            return None
        margin = round(was.margin / 2, 2) if was.margin > FIRST_MARGIN else 0.0
        request = replace(was, seed=was.seed + 1, margin=margin)
        return Proposal(last.editor, request, f"The call flips, but {last.faults[0].words}. Use a tighter region.")

    def _further(self, last: Candidate, stalled: bool) -> Proposal | None:
        request = last.request
        if request.strength < 1:
            stronger = replace(request, strength=min(1.0, round(request.strength + (0.4 if stalled else 0.2), 2)))
            return Proposal(last.editor, stronger, "The score hasn't moved far enough, so edit more strongly.")
        if self.action == "add" or self.of_heart:
            return None
        anatomy, boxes = self.study.bundled_anatomy(), request.boxes
        request = replace(request, seed=request.seed + 1)
        if not self._confined and locatable_as(self.finding):
            covered = resize(last.edit.mask, anatomy.heart.shape) > 0.5
            left_over = [
                box for box in last.study.locate(self.finding).boxes if covered[box.mask(covered.shape)].mean() < 0.6
            ]
            if left_over:
                reason = f"The classifier still sees it ({anatomy.place_of(left_over[0])}), so take that in too."
                return Proposal(last.editor, replace(request, boxes=(*boxes, *left_over[:3])), reason)
            others = set(SIDES) - set(basal_sides(anatomy, boxes))
            if finding_of(self.finding).basal and len(others) == 1 and not last.shift.flipped:
                angle = (
                    Box.around(anatomy.regions.get(f"{others.pop()} costophrenic angle", anatomy.lungs)) or boxes[0]
                )
                return Proposal(
                    last.editor,
                    replace(request, boxes=(*boxes, angle)),
                    "It is still called, and often lies at both bases.",
                )
        if request.margin >= 0.3 or (stalled and not last.abilities.widens and last.number > 1):
            return None
        wider = replace(request, margin=round(request.margin + (0.1 if stalled else 0.05), 2))
        return Proposal(last.editor, wider, "Some of it is left around the edge, so widen the region.")


def editors_of(study: Study) -> dict[str, Abilities]:
    """Lists the editors that may serve, best first, with what each can do."""
    return {backend.id: backend.abilities for backend in study.models.available("edit")}


def editors_for(study: Study, action: Action, finding: str) -> list[str]:
    """Lists the editors that can make one edit, best first."""
    return [editor for editor, abilities in editors_of(study).items() if finding in abilities.findings(action)]


def lung_editor(study: Study) -> str:
    """Names the best editor that needs no prompt, and works on any part of the lungs."""
    return next(
        editor
        for editor, abilities in editors_of(study).items()
        if abilities.anywhere and not abilities.prompted and abilities.findings("remove")
    )
