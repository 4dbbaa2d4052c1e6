"""The first look, and the `report` and `reason` roles where no model fills them."""

from collections.abc import Callable
from dataclasses import replace

from tools.errors import ModelError
from tools.findings.bundled import Organ
from tools.findings.vocabulary import finding_of
from tools.models.results import Sentence, Statement
from tools.models.roles import Role
from tools.reporting.alert_wording import alert_sentences, device_words
from tools.reporting.not_assessed import unassessed_areas
from tools.reporting.report import alert_lines, organ_lines, report_sections
from tools.reporting.study_wording import caveat_sentences
from tools.reporting.wording import Line, action_words, summary_line
from tools.text.prose import capitalised, listed
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study

WRITER = "rule-based writer"
WHAT_TO_LOOK_AT: dict[Organ, str] = {
    "lungs": "Compare each zone with its partner, from the apices down.",
    "pleura": "Follow each lung's edge from the apex into the costophrenic angle.",
    "heart": "Compare the heart's width with the chest's.",
    "diaphragm": "Look behind the heart and under each dome.",
}


def first_look_lines(reading: FilmReading) -> list[Line]:
    """Says in brief what a film shows, before anything has been asked."""
    emergencies = [o for o in reading.present if finding_of(o.finding).urgency == "emergency" and not reading.gross]
    seen = [device for device in reading.devices if device.call == "present"]
    left = unassessed_areas(reading.scores.findings, ("the position of tubes and lines", "fractures"))
    rest = [
        *(action_words(observation.finding) for observation in emergencies),
        *caveat_sentences(reading.quality, reading.called),
        *([f"I also see {listed(map(device_words, seen))}."] if seen else []),
        f"{capitalised(left)} aren't assessed.",
    ]
    return [*alert_lines(reading), summary_line(reading), *map(Line, rest)]


def written_report(study: Study, grounded: bool = True) -> Statement:
    """Gives the report of the `report` role's model, or failing that, the one that is written by rule."""
    if written := from_a_model(study, "report", lambda: study.report(grounded)):
        return replace(written, sentences=(*map(Sentence, alert_sentences(study.alerts())), *written.sentences))
    sentences: list[Sentence] = []
    for line in (line for section in report_sections(study) for line in section):
        # A finding is boxed where it is first named.
        boxed = {box for sentence in sentences for box in sentence.boxes}
        sentences.append(Sentence(line.text, line.boxes if grounded and not boxed & set(line.boxes) else ()))
    return Statement(tuple(sentences), writer_for(study, "report"))


def from_a_model(study: Study, role: Role, ask: Callable[[], Statement]) -> Statement | None:
    """Asks for a role that no bundled backend fills. Gives None if the host has no model for it that works."""
    if not study.models.fillers(role):
        return None
    try:
        return ask()
    except ModelError:
        return None


def writer_for(study: Study, role: Role) -> str:
    """Names the writer where `from_a_model` gave nothing, with any models that failed."""
    failed = study.models.fillers(role)
    return f"{WRITER} ({', '.join(failed)} failed)" if failed else WRITER


class Writer:
    """The bundled backend of the `reason` role: what to look at, organ by organ, and what was found there."""

    def reason(self, study: Study) -> Statement:
        reading = read_study(study)
        lines = alert_lines(reading)
        for organ, advice in WHAT_TO_LOOK_AT.items():
            if found := organ_lines(study, reading, organ):
                lines += [Line(f"{capitalised(organ)}: {advice}"), *found]
        left = unassessed_areas(reading.scores.findings)
        lines.append(Line(f"Check these yourself, as no model here does: {left}."))
        return Statement(tuple(Sentence(line.text, line.boxes) for line in lines), WRITER)
