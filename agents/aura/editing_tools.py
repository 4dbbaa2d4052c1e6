"""The tools that make and test counterfactuals. Their docstrings are what a language model is told about them."""

from dataclasses import replace
from typing import Any

from agents.aura.results import CandidateResult, DifferenceResult, EditResult, Suggestion, VariationResult
from agents.aura.workspace import Counterfactual, Overlay, Workspace
from tools.counterfactual import metrics
from tools.counterfactual.controls import review
from tools.counterfactual.difference import DifferenceMap
from tools.counterfactual.editors.simulator import place_for
from tools.counterfactual.regions import boxes_on
from tools.counterfactual.search import Candidate, Proposal, Search, editors_of, lung_editor
from tools.errors import InputError
from tools.film.geometry import SIDES, Box
from tools.findings.vocabulary import FINDINGS, finding_id, name_of
from tools.models.edit import Action, EditRequest
from tools.text.places import side_in, zone_in
from tools.text.prose import capitalised
from tools.vision.study import Study

VARIATION_STRENGTH = 0.3


class EditingTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def make_candidate(
        self,
        finding: str,
        action: str = "remove",
        place: str = "",
        editor: str = "",
        strength: float | None = None,
        margin: float | None = None,
        boxes: list[list[float]] | None = None,
        prompt: str = "",
    ) -> CandidateResult:
        """Makes one counterfactual image and scores it. Settings left out follow its `next` suggestion.

        Args:
            finding: its name
            action: "remove" or "add".
            place: such as "left lower".
            editor: one of the result's `editors`.
            strength: 0 to 1.
            margin: 0 to 0.3, around the finding.
            boxes: [[x0, y0, x1, y1]], as fractions.
            prompt: describes the film wanted.
        """
        if action not in ("remove", "add"):
            raise InputError('The action is "remove" or "add".')
        search = self._search_for(
            "remove" if action == "remove" else "add", finding_id(finding), place.lower(), prompt
        )
        proposal = search.propose() or Proposal(search.editors[0], search.first, "")
        chosen: dict[str, Any] = {"strength": strength, "margin": margin, "prompt": prompt or None}
        chosen["boxes"] = tuple(map(Box.parse, boxes)) if boxes else None
        request = replace(proposal.request, **{name: value for name, value in chosen.items() if value is not None})
        candidate = search.attempt(editor or proposal.editor, request)
        self._space.counterfactual = Counterfactual(search, None, None)
        shift, following = candidate.shift, search.propose()
        summary = (
            f"Candidate {candidate.number} moves the scaled score from {shift.before:.2f} to {shift.after:.2f}, "
            f"with SSIM {candidate.ssim:.2f}."
        )
        return CandidateResult(
            summary if candidate.offered else f"{summary} It is withheld: {candidate.reasons}.",
            candidate.edit.backend,
            picture=candidate.edit.film.working if candidate.offered else None,
            image=self._keep(candidate) if candidate.offered else None,
            flipped=shift.flipped,
            faults=[fault.words for fault in candidate.faults],
            cpg=round(shift.cpg, 2),
            sip=round(candidate.sip, 3),
            editors=search.editors,
            next=_suggestion(following) if following else None,
        )

    def select_candidate(self) -> EditResult:
        """Picks the best candidate that passed its checks, and tests it with an independent judge and a sham edit."""
        search, self._space.search = self._space.search, None
        if search is None or not search.candidates:
            raise InputError("There are no candidates yet. Call make_candidate first.")
        winner = search.winner()
        if winner is None:
            return EditResult(f"{search.refusal} You can ask me to show it anyway.", image=None, flipped=False)
        overlays = self._show(winner)
        said = [*winner.outcome, f"Candidate {winner.number} won. {search.why(winner)}"]
        self._space.checkpoint()
        handle = next((key for key, (study, _) in self._space.images.items() if study is winner.study), None)
        return EditResult(
            "\n".join([" ".join(said), " ".join(review(winner).words)]),
            search.study.classify(search.classifier).backend,
            overlays=overlays,
            image=handle,
            flipped=winner.shift.flipped,
        )

    def show_withheld(self) -> EditResult:
        """Shows the edit that was withheld, under its warning. Only when the user asks to see it anyway."""
        last = self._space.counterfactual
        candidate = last.search.withheld() if last else None
        if candidate is None:
            raise InputError("No edit has been withheld. Ask me to remove or add a finding first.")
        return EditResult(
            candidate.warning,
            candidate.edit.backend,
            overlays=self._show(candidate),
            image=self._keep(candidate),
            flipped=candidate.shift.flipped,
        )

    def difference_map(self, image: str = "") -> DifferenceResult:
        """Shows how an edited image differs from the original.

        Args:
            image: a handle; by default, the selected candidate
        """
        original, chosen = self._space.image(), self._space.counterfactual
        edited = self._space.image(image) if image else chosen.winner.study if chosen and chosen.winner else None
        if edited is None:
            raise InputError("There is no edited image yet. Ask me to remove or add a finding first.")
        difference = DifferenceMap.between(original.film, edited.film)
        summary = (
            f"The difference map shows the {difference.changed_share:.0%} of the film that changed: "
            "blue is darker, orange brighter."
        )
        return DifferenceResult(
            summary, picture=difference.picture, sip=round(metrics.sip(original.film, edited.film), 3)
        )

    def variation(self, seed: int = 1) -> VariationResult:
        """Makes a slightly different film of the same patient, to see whether the calls hold.

        Args:
            seed: any whole number.
        """
        study = self._space.image()
        editors = [editor for editor, abilities in editors_of(study).items() if abilities.prompted]
        anatomy = study.anatomy()
        patches = tuple(place_for(anatomy, "consolidation", side, None, abs(int(seed))) for side in SIDES)
        request = EditRequest("remove", None, () if editors else patches, 0.05, VARIATION_STRENGTH, abs(int(seed)))
        edit = study.edit(editors[0] if editors else lung_editor(study), request)
        varied = study.edited(edit.film)
        before = study.classify().findings
        after = varied.classify(study.backend_ids["classify"]).findings
        changed = [
            f"{capitalised(name_of(f))} goes from {before[f].call} to {after[f].call}."
            for f in before
            if before[f].call != after[f].call
        ]
        summary = (
            f"Variation {seed} is synthetic, with SSIM {metrics.ssim(study.film, edit.film):.2f}. "
            f"{' '.join(changed) or 'No call changes.'}"
        )
        return VariationResult(
            summary, edit.backend, picture=edit.film.working, image=self._space.keep(varied, f"variation {seed}")
        )

    def _keep(self, candidate: Candidate) -> str:
        search = candidate.search
        description = f"edited to {search.action} {name_of(search.finding)}, candidate {candidate.number}"
        return self._space.keep(candidate.study, description if candidate.offered else f"{description}, withheld")

    def _show(self, candidate: Candidate) -> tuple[Overlay, ...]:
        search, box = candidate.search, candidate.edit.box
        difference = DifferenceMap.between(search.study.film, candidate.edit.film)
        self._space.counterfactual = Counterfactual(search, candidate, difference)
        return (Overlay(f"Simulated {name_of(search.finding)}", (box,), of_edit=True),) if box else ()

    def _search_for(self, action: Action, finding: str, place: str, prompt: str) -> Search:
        space, study = self._space, self._space.image()
        if space.search is None or (space.search.action, space.search.finding) != (action, finding):
            boxes = space.user_boxes or _boxes_at(study, action, finding, place)
            search = Search(study, action, finding, boxes, prompt)
            space.search = search.confine() if boxes else search
        space.attend_to(finding)
        return space.search


def _boxes_at(study: Study, action: Action, finding: str, place: str) -> tuple[Box, ...]:
    side, zone = side_in(place), zone_in(place)
    if FINDINGS[finding].of_heart or not (side or zone):
        return ()
    if action == "add":
        if side == "bilateral":
            raise InputError("I add to one side at a time. Say which.")
        return (place_for(study.anatomy(), finding, side, zone),)
    score = study.classify().findings.get(finding)
    if score is None or score.call == "absent":
        return ()  # the search says why there is nothing to remove
    return boxes_on(study, finding, None if side == "bilateral" else side, zone)


def _suggestion(proposal: Proposal) -> Suggestion:
    request = proposal.request
    return Suggestion(proposal.reason, proposal.editor, request.strength, round(request.margin, 2))
