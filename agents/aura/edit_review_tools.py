"""The tools for an edit that has been made. Their docstrings are what a language model is told."""

from dataclasses import replace

from agents.aura.answer import paragraph
from agents.aura.results import CandidatesResult, EditEffectResult, ToolResult
from agents.aura.workspace import EDIT, Workspace
from tools.counterfactual.candidate import Candidate
from tools.errors import InputError
from tools.findings.vocabulary import finding_id
from tools.reporting.names import clinical_name
from tools.text.prose import capitalised
from tools.vision.reading import read_study

_CALLS = {"present": "called", "uncertain": "possible", "absent": "not called"}


class EditReviewTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def close_edit(self) -> ToolResult:
        """Closes the edit, and shows the original film."""
        self._space.image()
        if self._space.shown is None:
            return ToolResult("No edit is open: the viewer shows the original film.")
        self._space.shown = None
        return ToolResult("I have closed the edit. The viewer shows the original film, which is unchanged.")

    def compare_with_edit(self, finding: str = "") -> EditEffectResult:
        """Gives a finding's score on the original and on the edit.

        Args:
            finding: its name; by default, all whose call changed
        """
        edited, original = self._space.image(EDIT), self._space.image()
        before, after = original.classify().findings, edited.classify().findings
        changed = [name for name in before if name in after and before[name].call != after[name].call]
        if not set(asked := [finding_id(finding)] if finding else changed) <= set(before) & set(after):
            raise InputError(f"I don't score {clinical_name(asked[0])}, on the original or on the edit.")
        lines = [
            f"{capitalised(clinical_name(name))} scores {before[name].score:.2f} on the original "
            f"({_CALLS[before[name].call]}), and {after[name].score:.2f} on the edit ({_CALLS[after[name].call]})."
            for name in asked
        ]
        return EditEffectResult.saying(
            paragraph(*(lines or ["No call differs between the original and the edit."])),
            scores={name: [round(before[name].score, 2), round(after[name].score, 2)] for name in asked},
            backend=original.classify().backend,
            observations=read_study(original).observations,
        )

    def compare_candidates(self) -> CandidatesResult:
        """Gives each candidate of the last edit, and why one was chosen."""
        made = self._space.counterfactual
        if made is None or not made.search.candidates:
            raise InputError("There are no candidates yet. Ask me to remove or add a finding first.")
        winner = made.search.winner()
        lead = f"Candidate {winner.number} was chosen. {made.search.why(winner)}" if winner else made.search.refusal
        caveat = "Every candidate is a simulation for teaching. None shows how the patient looks, or will look."
        said = paragraph(lead), paragraph(*map(_described, made.search.candidates)), paragraph(caveat)
        result = CandidatesResult.saying(*said, chosen=winner.number if winner else None)
        return replace(result, summary=f"{result.summary}\n{made.search.table}")


def _described(candidate: Candidate) -> str:
    if not candidate.offered:
        return f"Candidate {candidate.number} was withheld: {candidate.reasons}."
    call = (
        "" if candidate.shift is None else f", and the classifier's call {'flips' if candidate.flipped else 'stays'}"
    )
    return f"Candidate {candidate.number} passed its checks{call}."
