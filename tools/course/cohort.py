"""An educator's view of a class: a row for each learner and finding."""

from collections import defaultdict
from dataclasses import astuple, dataclass, fields
from statistics import fmean, median

from tools.cases.library import CaseLibrary
from tools.store.records import Record
from tools.tabular.spreadsheet import as_csv
from tools.teaching.learner.mastery import Mastery, Skill
from tools.teaching.learner.progress import CaseResult, first_try_record, results
from tools.teaching.marking.lesions import lesions_of


@dataclass(frozen=True)
class FindingStanding:
    learner: str
    finding: str  # or "normals"
    cases: int
    first_reads: int  # of real films that were new to the learner; the two rates count only these
    first_try_sensitivity: float | None
    first_try_specificity: float | None
    hints: int
    median_seconds: float
    mastery: float
    mastered: bool


def standings(records: dict[str, Record], library: CaseLibrary) -> list[FindingStanding]:
    rows = []
    for learner, record in records.items():
        finished, mastery = results(record, library), Mastery(record.observations())
        by_finding: dict[str, list[CaseResult]] = defaultdict(list)
        for result in finished:
            for finding in {lesion.names[0] for lesion in lesions_of(result.case)} or {"normals"}:
                by_finding[finding].append(result)
        first_tries = first_try_record(finished)
        for finding, cases in sorted(by_finding.items()):
            reads, skill = first_tries.get(finding, []), mastery.skills.get(finding, Skill())
            rows.append(
                FindingStanding(
                    learner,
                    finding,
                    cases=len(cases),
                    first_reads=len(reads),
                    first_try_sensitivity=fmean(reads) if reads and finding != "normals" else None,
                    first_try_specificity=fmean(reads)
                    if reads and finding == "normals"
                    else _specificity(finding, finished),
                    hints=sum(result.state.hints for result in cases),
                    median_seconds=median(result.seconds for result in cases),
                    mastery=skill.probability,
                    mastered=skill.mastered,
                )
            )
    return rows


def cohort_csv(rows: list[FindingStanding]) -> str:
    return as_csv([column.name for column in fields(FindingStanding)], map(astuple, rows))


def _specificity(finding: str, finished: list[CaseResult]) -> float | None:
    """The share of normal films on which it was never named. Abnormal films can't say: their keys may be partial."""
    normals = [result for result in finished if result.case.normal and result.state.counts_as_first_read]
    return fmean(finding not in result.state.ever_stated for result in normals) if normals else None
