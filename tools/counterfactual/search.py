"""Generate, test, select: AURA's search for a counterfactual (its section 2.2)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import get_args

from tools.counterfactual import metrics
from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.editors.heart import strength_to_narrow
from tools.counterfactual.faithfulness import Faithfulness
from tools.counterfactual.metrics import Shift
from tools.counterfactual.regions import side_boxes, whole_extent
from tools.counterfactual.remains import Scope, remains_of
from tools.errors import InputError
from tools.film.geometry import Box, PatientSide
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Size
from tools.findings.vocabulary import finding_of, locatable_as
from tools.models.edit import Abilities, Action, EditRequest
from tools.reporting.names import clinical_name
from tools.text.prose import listed
from tools.vision.study import Study

MOST_CANDIDATES = 5  # the paper's limit
FIRST_MARGIN = 0.04  # around the boxes of a finding that is to be removed
MARGIN_STEP, WIDEST_MARGIN = 0.08, 0.12
LEAST_GAIN = 0.1  # a score that moves less has hardly moved
STRENGTHS: dict[Size | None, float] = {"small": 0.4, "moderate": 0.7, "large": 1.0, None: 0.8}  # of an addition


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
        """To add, `finding` may also be one of the simulator's additions."""
        addition = ADDITIONS.get(finding) if action == "add" else None
        kind = finding if addition and finding not in FINDINGS else ""
        self.study, self.action, self.finding = study, action, (addition and addition.finding) or finding
        self.name = addition.name if addition else clinical_name(finding)
        self.candidates: list[Candidate] = []
        self.least = 1  # of the candidates to make
        self.is_more = False  # it adds to a finding that the film has already
        self._confined, self._settled = False, bool(kind)
        # A box says which shadow is meant. Without one all of it is, and airspace disease may lie in both lungs.
        self._scope: Scope = "place" if boxes else "both lungs" if finding_of(finding).shadow == "airspace" else "lung"
        self.of_heart = finding_of(finding).of_heart
        self.editors = ["simulator"] if kind else editors_for(study, action, finding)
        if not self.editors:
            raise InputError(f"No editor here can {action} {self.name}. {_what_can_be(study, action)}")
        score = study.classify().findings.get(self.finding)
        self.classifier = study.backend_ids["classify"]  # every edit is scored by the one that scored the film
        if action == "remove" and not boxes:
            if score is None:
                raise InputError(f"The classifier doesn't assess {self.name}. Box it, and I will try to remove it.")
            if score.call == "absent":
                raise InputError(f"There is nothing to remove: the classifier finds no {self.name} on this film.")
            boxes = whole_extent(study, finding)
        strength = STRENGTHS[None] if kind else 0.6 if action == "add" else 1.0
        if self.of_heart and action == "remove":
            strength = strength_to_narrow(study.bundled_anatomy())
        margin = FIRST_MARGIN if action == "remove" else 0.0
        self.first = EditRequest(action, self.finding, boxes, margin, strength, seed, prompt, kind=kind)

    def confine(self) -> "Search":
        """Keep to the first boxes, as when the user asks about one side only."""
        self._confined = True
        return self

    def draw(self, side: PatientSide | None = None, size: Size | None = None) -> "Search":
        """Sets an addition's side and size. A size that was asked for is kept, whatever the score."""
        self.first = replace(self.first, side=side, strength=STRENGTHS[size] if size else self.first.strength)
        self._settled |= size is not None
        return self

    def propose(self) -> Proposal | None:
        """The next thing to try, given what has been measured so far. None when it is time to choose."""
        if not self.candidates:
            return Proposal(self.editors[0], self.first, "Start with a small edit, where the finding is.")
        if len(self.candidates) == MOST_CANDIDATES:
            return None
        tried = {(c.editor, c.request.boxes, c.request.margin, c.request.strength) for c in self.candidates}
        ideas = chain(self._to_add() if self.action == "add" else self._to_remove(), self._for_comparison())
        return next(
            (p for p in ideas if (p.editor, p.request.boxes, p.request.margin, p.request.strength) not in tried), None
        )

    def attempt(self, editor: str, request: EditRequest) -> Candidate:
        if len(self.candidates) == MOST_CANDIDATES:
            raise InputError(f"{MOST_CANDIDATES} candidates is the limit. Select one.")
        self.candidates.append(self.evaluate(editor, request, len(self.candidates) + 1))
        return self.candidates[-1]

    def evaluate(self, editor: str, request: EditRequest, number: int) -> Candidate:
        """Make and score an edit without entering it in the search."""
        if editor not in self.editors:
            raise InputError(f"'{editor}' can't {self.action} {self.name} here. Use {' or '.join(self.editors)}.")
        film, edit = self.study.film, self.study.edit(editor, request)
        edited = self.study.edited(edit.film)
        before, shift = self.study.classify(self.classifier), None
        if self.finding in before.findings:
            shift = Shift.between(self.action, self.finding, before, edited.classify(self.classifier))
        return Candidate(
            self,
            number,
            editor,
            editors_of(self.study)[editor],
            request,
            edit,
            edited,
            shift,
            metrics.ssim(film, edit.film),
            metrics.sip(film, edit.film),
            Faithfulness.of(self.study, edited, request, self.classifier),
            remains_of(self.study, edited, request, self._scope) if self.action == "remove" else None,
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
        fault = nearest.faults[0].words
        return f"No edit to {self.action} the {self.name} passed its checks, so I have withheld it: {fault}."

    @property
    def table(self) -> str:
        """Each candidate's settings and scores, on a line of its own."""
        return "\n".join(
            f"Candidate {each.number} ({each.settings}): CPG {each.cpg:.2f}, SSIM {each.ssim:.2f}, "
            f"SIP {each.sip:.3f}; {'passed' if each.offered else each.reasons}."
            for each in self.candidates
        )

    def why(self, winner: Candidate) -> str:
        rivals = [candidate for candidate in self.candidates if candidate is not winner]
        if not rivals:
            return "It was the only candidate needed."
        strongest = max(rivals, key=lambda candidate: candidate.cpg)
        if strongest.cpg > winner.cpg:
            flaw = strongest.faults[0].words if strongest.faults else "it changes too much more of the film"
            return f"Candidate {strongest.number} moved the score further, but {flaw}."
        if winner.cpg < LEAST_GAIN:
            return "No candidate moved the score much the right way, and this one passed with the least change."
        return "It moved the score furthest, and passed every check."

    def _to_add(self) -> Iterator[Proposal]:
        last = self.candidates[-1]
        if not (last.offered and (last.clear or self._settled)):
            yield from self._stronger(last, "The score hasn't moved far enough, so edit more strongly.")
            yield from self._other_editors(last)

    def _to_remove(self) -> Iterator[Proposal]:
        last = self.candidates[-1]
        if last.offered:
            if last.shift and last.shift.could_flip and not last.flipped:
                yield from self._stronger(last, "The classifier still calls it, so go a little further.")
                yield from self._elsewhere(last)
        elif last.gone:
            # A fainter edit would slip under the limits by leaving the finding there.
            if last.abilities.widens and not self.of_heart and len(self.candidates) == 1:
                tighter = replace(last.request, margin=0.0)
                yield Proposal(last.editor, tighter, f"It has gone, but {last.faults[0].words}. Use a tighter region.")
            yield from self._other_editors(last)
        elif not self.winner():
            yield from self._stronger(last, "Some of it is left, so edit more strongly.")
            yield from self._other_editors(last)
            if last.request.margin and not last.faithfulness.faults:  # going further would mend no other fault
                if self._scope == "both lungs" and last.remains and last.remains.spread:
                    everywhere = replace(last.request, boxes=side_boxes(self.study.bundled_anatomy()))
                    yield Proposal(last.editor, everywhere, "Some is left elsewhere, so take in both lungs.")
                yield from self._elsewhere(last)
                if last.abilities.widens and last.request.margin < WIDEST_MARGIN and not self.of_heart:
                    wider = replace(last.request, margin=round(last.request.margin + MARGIN_STEP, 2))
                    yield Proposal(last.editor, wider, "Some of it is left around the edge, so widen the region.")

    def _for_comparison(self) -> Iterator[Proposal]:
        """Other settings, where more candidates were asked for than were needed."""
        if len(self.candidates) < self.least:
            for strength in (1.0, 0.8, 0.6, 0.4, 0.2):
                request = replace(self.first, strength=strength)
                yield Proposal(self.editors[0], request, "Try another strength, to compare.")

    def _stronger(self, last: Candidate, reason: str) -> Iterator[Proposal]:
        yield Proposal(
            last.editor, replace(last.request, strength=min(1.0, round(last.request.strength + 0.2, 2))), reason
        )

    def _other_editors(self, last: Candidate) -> Iterator[Proposal]:
        for editor in self.editors:
            if all(candidate.editor != editor for candidate in self.candidates):
                yield Proposal(editor, last.request, "Try another editor on the same region.")

    def _elsewhere(self, last: Candidate) -> Iterator[Proposal]:
        """Takes in other places where the classifier still sees it."""
        if self._confined or self.of_heart or not locatable_as(self.finding) or last.clear:
            return
        anatomy, request = self.study.bundled_anatomy(), last.request
        covered = request.region(anatomy.heart.shape)
        located = last.study.locate(self.finding).boxes
        if left := [box for box in located if covered[box.mask(covered.shape)].mean() < 0.6]:
            reason = f"The classifier still sees some ({anatomy.place_of(left[0])}), so take that in too."
            yield Proposal(last.editor, replace(request, boxes=(*request.boxes, *left[:3])), reason)


def _what_can_be(study: Study, action: Action) -> str:
    able = {clinical_name(name) for abilities in editors_of(study).values() for name in abilities.findings(action)}
    drawn = {addition.name for addition in ADDITIONS.values()} if action == "add" else set()
    return f"I can {action} {listed(sorted(able | drawn))}."


def editors_of(study: Study) -> dict[str, Abilities]:
    """Lists the editors that may serve, best first, with what each can do."""
    return {backend.id: backend.abilities for backend in study.models.available("edit")}


def editors_for(study: Study, action: Action, finding: str) -> list[str]:
    """Lists the editors that can make one edit, best first."""
    return [editor for editor, abilities in editors_of(study).items() if finding in abilities.findings(action)]


def editable(study: Study) -> dict[str, set[str]]:
    """Lists the findings that some editor can remove, and those that one can add."""
    able = editors_of(study).values()
    drawn = {finding for addition in ADDITIONS.values() for finding in addition.findings}
    removed, added = ({name for each in able for name in each.findings(action)} for action in get_args(Action))
    return {"remove": removed, "add": added | drawn}


def lung_editor(study: Study) -> str:
    """Names the best editor that needs no prompt, and works on any part of the lungs."""
    return next(
        editor
        for editor, abilities in editors_of(study).items()
        if abilities.anywhere and not abilities.prompted and abilities.findings("remove")
    )
