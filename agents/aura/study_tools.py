"""The tools for how a film was taken, and what has changed. Their docstrings are what a language model is told."""

from agents.aura.answer import paragraph
from agents.aura.results import ChangeResult, QualityResult
from agents.aura.workspace import FILM, Workspace
from tools.findings.vocabulary import finding_id
from tools.reporting.study_wording import (
    change_words,
    overall_change,
    overall_words,
    quality_words,
    technique_words,
    warning_words,
    worth_comparing,
)
from tools.reporting.wording import Line
from tools.vision.priors.change import compare_with_prior


class StudyTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def film_quality(self, image: str = FILM) -> QualityResult:
        """Gives the projection, rotation, inspiration and exposure.

        Args:
            image: a handle
        """
        quality = self._space.image(image).quality()
        return QualityResult(quality_words(quality), "measured on the lungs' outlines", quality=quality)

    def compare_with_prior(self, finding: str = "") -> ChangeResult:
        """Says what has changed since the earlier film, if the user has added one.

        Args:
            finding: its name; by default, all
        """
        study = self._space.image()
        if study.prior is None:
            advice = "I can't say what has changed from one film. Add the earlier film as a prior, and ask again."
            return ChangeResult(advice, changes=None, before={}, overall="unsure", comparable=False)
        comparison = compare_with_prior(study)
        findings = [finding_id(finding)] if finding else worth_comparing(comparison)
        changes = {name: comparison.changes[name] for name in findings if name in comparison.changes}
        lines = [
            Line(change_words(comparison, name), (changes[name].current,) if name in changes else ())
            for name in findings
        ]
        said = paragraph(
            "" if finding else overall_words(comparison),
            *(lines or [Line("I find nothing on either film.")]),
            *warning_words(comparison),
            technique_words(comparison),
        )
        shown = {name: found for name, found in changes.items() if found.prior.asserted or found.current.asserted}
        # A change elsewhere that nothing accounts for doesn't bear on one finding.
        doubts = set(comparison.warnings) - ({"unexplained change"} if finding else set())
        return ChangeResult.saying(
            said,
            backend=study.classify().backend,
            observations=tuple(found.current for found in changes.values()),
            earlier=comparison.prior.observations,
            changes={name: found.change for name, found in shown.items()},
            before={name: comparison.prior.answering(name).state for name in shown},
            overall=overall_change(comparison),
            comparable=not doubts and len(changes) == len(findings),
        )
