"""Bayesian knowledge tracing: IMACT-CXR's equations 5 to 8."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tools.findings.bundled import BOXED
from tools.findings.vocabulary import finding_of, name_of
from tools.store.records import Observed
from tools.store.tables import ObservationRow

# The paper's defaults.
P_INIT, P_LEARN, P_GUESS, P_SLIP = 0.2, 0.15, 0.2, 0.1
MASTERED_FROM = 0.8
AIDED_GUESS = 0.6  # after a retry or a hint, someone without the skill is right more often than not
FIRST_READS, FIRST_READS_RIGHT = 4, 3  # two right answers already pass 0.8, which is too few to trust
# Calling every film normal is right for a run of films now and then, so that skill is judged over more.
NORMAL_READS, NORMAL_READS_RIGHT = 10, 0.8

GENERAL_SKILLS = {"localisation": "localisation", "normals": "calling normals", "search": "search"}
# Always the whole list: a skill that appeared with its case would name the answer.
SKILLS = (*GENERAL_SKILLS, *BOXED, "consolidation")


def skill_name(skill: str) -> str:
    return GENERAL_SKILLS.get(skill) or name_of(skill)


@dataclass(frozen=True)
class SkillEvidence:
    skill: str
    correct: bool
    first_read: bool = False
    aided: bool = False
    confidence: float | None = None


def updated(known: float, evidence: SkillEvidence) -> float:
    guess, slip = AIDED_GUESS if evidence.aided and evidence.correct else P_GUESS, P_SLIP
    if evidence.confidence is not None:
        # A sure answer is seldom a guess or a slip. At 0.5 nothing changes.
        doubt = 0.5 - evidence.confidence
        guess, slip = guess + 0.25 * doubt, slip + 0.1 * doubt
    if_known = known * (1 - slip if evidence.correct else slip)
    if_unknown = (1 - known) * (guess if evidence.correct else 1 - guess)
    posterior = if_known / (if_known + if_unknown)
    return posterior + (1 - posterior) * P_LEARN


@dataclass
class Skill:
    probability: float = P_INIT
    attempts: int = 0
    first_reads: list[bool] = field(default_factory=list)
    least_share_right: float = 0.0  # of the last NORMAL_READS first reads

    @property
    def mastered(self) -> bool:
        lately = self.first_reads[-NORMAL_READS:]
        steady = sum(lately) >= self.least_share_right * len(lately)
        return self.probability >= MASTERED_FROM and sum(lately[-FIRST_READS:]) >= FIRST_READS_RIGHT and steady


class Mastery:
    def __init__(self, history: Iterable[Observed] = ()) -> None:
        self.skills = {skill: Skill() for skill in SKILLS}
        self.skills["normals"].least_share_right = NORMAL_READS_RIGHT
        for row in history:
            self._take(row)

    def observe(self, evidence: SkillEvidence, attempt_id: str) -> ObservationRow:
        finding = finding_of(evidence.skill)
        skill = finding.parent if finding.keyed_only and finding.parent else evidence.skill
        after = updated(self.skills.get(skill, Skill()).probability, evidence)
        row = ObservationRow(
            attempt_id=attempt_id,
            skill=skill,
            correct=evidence.correct,
            first_read=evidence.first_read,
            confidence=evidence.confidence,
            mastery=after,
        )
        self._take(row)
        return row

    def probabilities(self) -> dict[str, float]:
        return {name: round(skill.probability, 4) for name, skill in self.skills.items()}

    def below(self, probability: float, attempts: int) -> list[str]:
        return [
            name
            for name, skill in self.skills.items()
            if skill.probability < probability and skill.attempts >= attempts
        ]

    def _take(self, row: Observed | ObservationRow) -> None:
        skill = self.skills.get(row.skill) or self.skills.setdefault(row.skill, Skill())
        skill.probability, skill.attempts = row.mastery, skill.attempts + 1
        if row.first_read:
            skill.first_reads.append(row.correct)
