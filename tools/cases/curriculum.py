"""The first-night curriculum: its topics in order, and the cases that teach each."""

from collections.abc import Iterable
from dataclasses import dataclass

from tools.cases.case import Case
from tools.findings.vocabulary import is_kind_of

CASES_A_TOPIC = 3  # as many as mastery asks for
_BUSY = 5  # other things on a film
_GRADES = ("classic", "moderate", "subtle", None)


@dataclass(frozen=True)
class CurriculumTopic:
    id: str
    title: str
    findings: tuple[str, ...] = ()  # any case that is keyed with one teaches it, an educator's too


CURRICULUM = {
    topic.id: topic
    for topic in (
        CurriculumTopic("cardiomegaly", "Cardiomegaly", ("cardiomegaly",)),
        CurriculumTopic("effusion", "Pleural effusion", ("effusion",)),
        CurriculumTopic("heart_failure", "Heart failure"),
        CurriculumTopic("pneumonia", "Pneumonia", ("pneumonia",)),
        CurriculumTopic("large_pneumothorax", "A large pneumothorax"),
        CurriculumTopic("tension", "Tension", ("tension_pneumothorax",)),
        CurriculumTopic("pneumothorax", "Pneumothorax", ("pneumothorax",)),
        CurriculumTopic("white_out", "A white-out", ("white_out",)),
        CurriculumTopic("lobar_collapse", "Collapse by lobe", ("lobar_collapse",)),
        CurriculumTopic("atelectasis", "Atelectasis", ("atelectasis",)),
        CurriculumTopic("nasogastric_tube", "The nasogastric tube", ("misplaced_enteric_tube",)),
        CurriculumTopic("endotracheal_tube", "The endotracheal tube", ("misplaced_endotracheal_tube",)),
        CurriculumTopic("central_line", "The central line", ("misplaced_central_line",)),
        CurriculumTopic("free_gas", "Free gas", ("free_air",)),
        CurriculumTopic("rib_fracture", "Rib fracture", ("rib_fracture",)),
        CurriculumTopic("mass", "Mass", ("mass",)),
        CurriculumTopic("metastases", "Metastases", ("metastases",)),
        CurriculumTopic("nodule", "Nodule", ("nodule",)),
        CurriculumTopic("mediastinum", "Hilar nodes or a wide mediastinum", ("hilar_enlargement", "wide_mediastinum")),
        CurriculumTopic("copd", "COPD", ("emphysema",)),
        CurriculumTopic("fibrosis", "Fibrosis", ("fibrosis",)),
        CurriculumTopic("hiatus_hernia", "Hiatus hernia", ("hernia",)),
    )
}


def teaches(case: Case, topic: str) -> bool:
    """`topic` is one of the curriculum's, or any finding's id. A simulated case teaches what it was drawn for."""
    if topic in case.topics or case.recipe:
        return topic in case.topics
    shown_by = CURRICULUM[topic].findings if topic in CURRICULUM else (topic,)
    return any(is_kind_of(finding, other) for finding in case.findings for other in shown_by)


def topics_of(case: Case) -> list[str]:
    return [topic for topic in CURRICULUM if teaches(case, topic)]


def cases_for(topic: str, cases: Iterable[Case]) -> list[Case]:
    """A simulated case joins only while too few of the topic's real ones show what it does."""
    able = [case for case in cases if teaches(case, topic)]
    real = [set(case.findings) for case in able if not case.recipe]

    def is_needed(case: Case) -> bool:
        return sum(case.normal or not shown.isdisjoint(case.findings) for shown in real) < CASES_A_TOPIC

    return [case for case in able if not case.recipe or is_needed(case)]


def teaching_order(case: Case, topic: str) -> tuple[bool, int, bool, bool]:
    """Films chosen for the topic come first, then classic before subtle, real before simulated, plain before busy."""
    return topic not in case.topics, _GRADES.index(case.grade), case.recipe is not None, len(case.sightings) >= _BUSY
