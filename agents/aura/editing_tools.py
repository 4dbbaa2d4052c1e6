"""The tools that make and test counterfactuals. Their docstrings are what a language model is told about them."""

from dataclasses import replace
from typing import Any, get_args

from agents.aura.answer import paragraph
from agents.aura.results import CandidateResult, DifferenceResult, EditResult, Suggestion, VariationResult
from agents.aura.workspace import Counterfactual, Overlay, Workspace
from tools.counterfactual import metrics
from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.counterfactual.additions.more import drawn_as, place_for_more
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.controls import review
from tools.counterfactual.difference import DifferenceMap
from tools.counterfactual.editors.simulator import place_for
from tools.counterfactual.regions import boxes_on
from tools.counterfactual.search import Proposal, Search, editors_of
from tools.counterfactual.variation import retaken
from tools.errors import InputError
from tools.film.geometry import Box
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Size
from tools.findings.vocabulary import finding_id, finding_of, name_of, vocabulary
from tools.models.edit import Action, EditRequest
from tools.reporting.wording import text_of
from tools.text.places import side_in, zone_in
from tools.text.prose import capitalised
from tools.vision.study import Study

VARIATION_STRENGTH = 0.3


class EditingTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace
        self._open: tuple[Action, str] | None = None  # what the open search was asked for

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
        size: str = "",
        count: int = 1,
    ) -> CandidateResult:
        """Makes one counterfactual image and scores it. Settings left out follow its `next` suggestion.

        Args:
            finding: its name; to add, also such as "tension_pneumothorax" or "nasogastric_tube".
            action: "remove" or "add".
            place: such as "left lower".
            editor: one of the result's `editors`.
            strength: 0 to 1.
            margin: 0 to 0.3, around the finding.
            boxes: [[x0, y0, x1, y1]], as fractions.
            prompt: describes the film wanted.
            size: of an addition: "small", "moderate", "large", or "more" of what is there.
            count: the least number of candidates.
        """
        if action not in ("remove", "add"):
            raise InputError('The action is "remove" or "add".')
        subject = finding if action == "add" and finding in ADDITIONS else finding_id(finding)
        search = self._search_for("remove" if action == "remove" else "add", subject, place.lower(), prompt, size)
        search.least = max(search.least, int(count))
        proposal = search.propose() or Proposal(search.editors[0], search.first, "")
        chosen: dict[str, Any] = {"strength": strength, "margin": margin, "prompt": prompt or None}
        chosen["boxes"] = tuple(map(Box.parse, boxes)) if boxes else None
        request = replace(proposal.request, **{name: value for name, value in chosen.items() if value is not None})
        candidate = search.attempt(editor or proposal.editor, request)
        self._space.counterfactual = Counterfactual(search, None, None)
        following = search.propose()
        summary = f"Candidate {candidate.number} has SSIM {candidate.ssim:.2f}. {candidate.scores}"
        return CandidateResult(
            summary if candidate.offered else f"{summary} It is withheld: {candidate.reasons}.",
            candidate.edit.backend,
            picture=candidate.edit.film.working if candidate.offered else None,
            image=self._keep(candidate) if candidate.offered else None,
            flipped=candidate.flipped,
            faults=[fault.words for fault in candidate.faults],
            cpg=round(candidate.cpg, 2),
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
            said = paragraph(search.refusal, "You can ask to see it anyway.")
            return EditResult(f"{text_of(said.lines)}\n{search.table}", written=(said,), image=None, flipped=False)
        overlays = self._show(winner)
        self._space.checkpoint()
        controls = review(winner)
        said = paragraph(*winner.outcome, controls.verdict if controls and winner.flipped else "")
        details = [f"Candidate {winner.number} won. {search.why(winner)}", *(controls.words if controls else ())]
        handle = next((key for key, (study, _) in self._space.images.items() if study is winner.study), None)
        return EditResult(
            "\n".join([text_of(said.lines), search.table, " ".join(details)]),
            search.study.classify(search.classifier).backend,
            overlays=overlays,
            written=(said,),
            image=handle,
            flipped=winner.flipped,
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
            flipped=candidate.flipped,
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
        film, backend = retaken(study.film, abs(int(seed))), "another position and exposure"
        if editors:
            edit = study.edit(editors[0], EditRequest("remove", None, (), 0, VARIATION_STRENGTH, abs(int(seed))))
            film, backend = edit.film, edit.backend
        varied = study.edited(film)
        before = study.classify().findings
        after = varied.classify(study.backend_ids["classify"]).findings
        changed = [
            f"{capitalised(name_of(f))} goes from {before[f].call} to {after[f].call}."
            for f in before
            if before[f].call != after[f].call
        ]
        said = paragraph(f"Variation {seed} is a synthetic copy of this film.", *(changed or ["No call changes."]))
        return VariationResult(
            f"{text_of(said.lines)} SSIM is {metrics.ssim(study.film, film):.2f}.",
            backend,
            picture=film.working,
            written=(said,),
            image=self._space.keep(varied, f"variation {seed}"),
        )

    def _keep(self, candidate: Candidate) -> str:
        search = candidate.search
        description = f"edited to {search.action} {search.name}, candidate {candidate.number}"
        return self._space.keep(candidate.study, description if candidate.offered else f"{description}, withheld")

    def _show(self, candidate: Candidate) -> tuple[Overlay, ...]:
        search, box = candidate.search, candidate.edit.box
        difference = DifferenceMap.between(search.study.film, candidate.edit.film)
        self._space.counterfactual = Counterfactual(search, candidate, difference)
        return (Overlay(f"Simulated {search.name}", (box,), of_edit=True),) if box else ()

    def _search_for(self, action: Action, subject: str, place: str, prompt: str, size: str) -> Search:
        space, study = self._space, self._space.image()
        if space.search and space.search.candidates and self._open != (action, subject):
            raise InputError(f"The edit of the {space.search.name} is still open. Call select_candidate first.")
        if space.search is None or not space.search.candidates:
            self._open = action, subject
            if action == "add":
                space.search = _addition(study, subject, space.user_boxes, place, prompt, size)
            else:
                boxes = space.user_boxes or _boxes_to_clear(study, subject, place)
                search = Search(study, action, subject, boxes, prompt)
                space.search = search.confine() if boxes else search
        if space.search.finding in vocabulary():
            space.attend_to(space.search.finding)
        return space.search


def _addition(study: Study, subject: str, boxes: tuple[Box, ...], place: str, prompt: str, size: str) -> Search:
    if size == "more":
        score, drawn = study.classify().findings.get(subject), drawn_as(subject)
        if drawn is None or score is None or score.call != "present":
            raise InputError(
                f"I can draw more only of a finding that I call, and can draw. That isn't so of {name_of(subject)}."
            )
        search = Search(study, "add", drawn, place_for_more(study, subject), prompt).draw(size="large")
        search.is_more = True
        return search
    side, zone, addition = side_in(place), zone_in(place), ADDITIONS.get(subject)
    if finding_of(subject).of_heart or (addition and not addition.sides):
        boxes, side, zone = (), None, None
    if side == "bilateral":
        raise InputError("I add to one side at a time. Say which.")
    if not boxes and (side or zone) and subject in FINDINGS:
        boxes = (place_for(study.anatomy(), subject, side, zone),)
    sizes: tuple[Size, ...] = get_args(Size)
    return Search(study, "add", subject, boxes, prompt).draw(
        side, next((each for each in sizes if each == size), None)
    )


def _boxes_to_clear(study: Study, finding: str, place: str) -> tuple[Box, ...]:
    side, zone, score = side_in(place), zone_in(place), study.classify().findings.get(finding)
    if finding_of(finding).of_heart or not (side or zone) or score is None or score.call == "absent":
        return ()  # where there is nothing to remove, the search says why
    return boxes_on(study, finding, None if side == "bilateral" else side, zone)


def _suggestion(proposal: Proposal) -> Suggestion:
    request = proposal.request
    return Suggestion(proposal.reason, proposal.editor, request.strength, round(request.margin, 2))
