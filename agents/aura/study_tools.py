"""The tools for how a film was taken, and what has changed. Their docstrings are what a language model is told."""

from agents.aura.answer import paragraph
from agents.aura.workspace import ToolResult, Workspace
from tools.findings.vocabulary import finding_id
from tools.vision.change import compare_with_prior
from tools.vision.study_wording import change_words, quality_words, technique_words, warning_words
from tools.vision.wording import Line


class StudyTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def film_quality(self) -> ToolResult:
        """Gives the projection, rotation, inspiration and exposure."""
        quality = self._space.image().quality()
        return ToolResult(quality_words(quality), quality.as_json(), "measured on the lungs' outlines")

    def compare_with_prior(self, finding: str = "") -> ToolResult:
        """Says what has changed since the earlier film, if the user has added one.

        Args:
            finding: its name; by default, all
        """
        study = self._space.image()
        if study.prior is None:
            advice = "I can't say what has changed from one film. Add the earlier film as a prior, and ask again."
            return ToolResult(advice, {"changes": None})
        comparison = compare_with_prior(study)
        findings = [finding_id(finding)] if finding else list(comparison.notable)
        changes = {name: comparison.changes[name] for name in findings if name in comparison.changes}
        lines = [
            Line(change_words(comparison, name), (changes[name].current,) if name in changes else ())
            for name in findings
        ]
        said = paragraph(
            *warning_words(comparison),
            *(lines or [Line("I find nothing on either film.")]),
            technique_words(comparison),
        )
        shown = {name: found for name, found in changes.items() if found.prior.asserted or found.current.asserted}
        facts = {
            "changes": {name: found.change for name, found in shown.items()},
            "comparable": not comparison.warnings and len(changes) == len(findings),
        }
        observations = tuple(found.current for found in changes.values())
        return ToolResult.saying(said, facts=facts, backend=study.classify().backend, observations=observations)
