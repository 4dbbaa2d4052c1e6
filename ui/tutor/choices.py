"""What the learner chooses for the next case: its topic, its films, the task and the rules."""

from typing import Any

import gradio as gr

from agents.tutor.tutor import Attempt, Tutor
from tools.cases.curriculum import CURRICULUM, cases_for
from tools.cases.practice import SIMULATED, STRENGTHS
from tools.findings.bundled import BOXED
from tools.findings.vocabulary import finding_of
from tools.services import Services
from tools.teaching.learner.scheduler import NORMAL_OR_NOT, title_of
from tools.teaching.schema import Options
from tools.text.prose import capitalised
from ui.widgets import Updates

TASKS = [("Box and name", "boxes"), ("Write a report", "report")]
GATES = [
    ("Usual marking: a fair overlap, and hints from the second miss", "default"),
    ("The paper's marking: a close overlap (IoU 0.6), and a direction at once", "paper"),
]


class Choices:
    def __init__(self, services: Services) -> None:
        self._services = services
        plain: dict[str, Any] = {"container": False, "filterable": False, "min_width": 130}
        with gr.Row(elem_id="tutor-next"):
            self.next_case = gr.Button("Next case", size="md", min_width=100)
            self.topic = gr.Dropdown(self._topics(), value="", label="Topic", **plain)
            self.task = gr.Dropdown(TASKS, value="boxes", label="Task", **plain)
        with gr.Accordion("More choices for the next case", open=False, elem_classes="slim"):
            self.films = gr.Dropdown(_films([]), value="", label="Films", **plain)
            self.gate = gr.Radio(GATES, value="default", label="How boxes are marked", container=False)
            self.spotlight = gr.Checkbox(label="Spotlight: track my pointer", container=False)
        self.fields = [self.topic, self.films, self.task, self.gate, self.spotlight]  # as `open_case` takes them

    def offered(self, learner: str, latest: Options | None) -> Updates:
        """The lists as they stand today, set as they were for the `latest` case if it is given."""
        topics = self._topics()
        films = _films([assignment.name for assignment in self._services.course.practice.due(learner)])
        if latest is None:
            return {self.topic: gr.update(choices=topics), self.films: gr.update(choices=films)}
        source = ""
        if latest.case_set:
            source = f"assigned {latest.case_set}"
        elif latest.subtlety:
            source = f"simulated {latest.subtlety}"
        return {
            self.topic: gr.update(choices=topics, value=_if_offered(latest.topic, topics)),
            self.films: gr.update(choices=films, value=_if_offered(source, films)),
            self.task: "report" if latest.report else "boxes",
            self.gate: latest.gate,
            self.spotlight: latest.spotlight,
        }

    def _topics(self) -> list[tuple[str, str]]:
        cases = self._services.cases.curriculum_cases()
        keyed = {finding for case in cases for finding in case.findings if not finding_of(finding).keyed_only}
        topics = {*BOXED, *SIMULATED, *keyed, *(topic for topic in CURRICULUM if cases_for(topic, cases))}
        drawn = {topic for topic in CURRICULUM if any(case.recipe for case in cases_for(topic, cases))}
        named = sorted((title_of(topic) + " (may be simulated)" * (topic in drawn), topic) for topic in topics)
        return [("Any topic", ""), (capitalised(NORMAL_OR_NOT), NORMAL_OR_NOT), *named]


def open_case(
    tutor: Tutor, topic: str | None, films: str | None, task: str | None, gate: Any, spotlight: bool | None
) -> Attempt:
    options = Options(gate=gate or "default", spotlight=bool(spotlight), report=task == "report")
    source, _, which = (films or "").partition(" ")
    if source == "worked":
        return tutor.worked_case()
    if source == "assigned":
        return tutor.assigned_case(options, which)
    if source == "simulated":
        return tutor.practice_case(options, topic, which)
    return tutor.next_case(options, topic)


def _films(assignments: list[str]) -> list[tuple[str, str]]:
    return [
        ("Real films", ""),
        *((f"Practice: {name}", f"assigned {name}") for name in assignments),
        *((f"Simulated: {subtlety}", f"simulated {subtlety}") for subtlety in STRENGTHS),
        ("The worked case", "worked"),
    ]


def _if_offered(value: str | None, choices: list[tuple[str, str]]) -> str:
    return next((offered for _, offered in choices if offered == value), "")
