"""Reports and reasoning, written by rule from the Observations."""

from collections.abc import Callable
from dataclasses import replace

from tools.errors import ModelError
from tools.findings.vocabulary import Organ, finding_of, same_family
from tools.models.anatomy import CTR_LIMIT
from tools.models.results import Sentence, Statement
from tools.models.roles import Role
from tools.reporting.alert_wording import alert_sentences, device_sentences, device_words
from tools.reporting.not_assessed import unassessed_areas
from tools.reporting.study_wording import caveat_sentences, comparison_words, interval_words, quality_words
from tools.reporting.wording import Line, action_words, ctr_words, finding_line, names, not_assessed_line, summary_line
from tools.text.prose import capitalised, listed
from tools.vision.priors.change import compare_with_prior
from tools.vision.reading import FilmReading, in_state, read_study
from tools.vision.study import Study

WRITER = "rule-based writer"
WHAT_TO_LOOK_AT: dict[Organ, str] = {
    "lungs": "Compare each zone with its partner, from the apices down.",
    "pleura": "Follow each lung's edge from the apex into the costophrenic angle.",
    "heart": "Compare the heart's width with the chest's.",
    "diaphragm": "Look behind the heart and under each dome.",
}


def report_sections(study: Study) -> list[list[Line]]:
    """Writes a report in paragraphs: any alert or emergency, the film's quality, devices, then each organ."""
    reading = read_study(study)
    sections = [_headed("Alert", alert_lines(reading))] if reading.alerts else []
    sections += [
        _headed("Urgent", [finding_line(reading, observation), Line(action_words(observation.finding))])
        for observation in reading.present
        if finding_of(observation.finding).urgency == "emergency"
    ]
    sections.append([Line(quality_words(study.quality()))])
    if study.lateral:
        sections[-1].append(Line("The lateral is shown, not read."))
    if reading.devices:
        sections.append(_headed("Devices", [*map(Line, device_sentences(reading.devices))]))
    for organ in dict.fromkeys([*(finding_of(o.finding).organ for o in reading.present), *WHAT_TO_LOOK_AT]):
        if lines := _organ_lines(study, reading, organ):
            sections.append(_headed(capitalised(organ), lines))
    if study.prior and study.prior.readable and study.readable:
        sections.append(_comparison_lines(study))
    return [*sections, _headed("Impression", [summary_line(reading)]), [not_assessed_line(reading)]]


def alert_lines(reading: FilmReading) -> list[Line]:
    return [Line(sentence) for sentence in alert_sentences(reading.alerts)]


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


def _comparison_lines(study: Study) -> list[Line]:
    interval = interval_words(study.pairing.interval_days)
    heading = f"Since the prior ({interval})" if interval else "Since the prior"
    return _headed(heading, [Line(words) for words in comparison_words(compare_with_prior(study))])


def _headed(heading: str, lines: list[Line]) -> list[Line]:
    return [Line(f"{heading}: {lines[0].text}", lines[0].claims), *lines[1:]]


def _organ_lines(study: Study, reading: FilmReading, organ: Organ) -> list[Line]:
    called = [o for o in reading.called if finding_of(o.finding).organ == organ]
    lines = [*(finding_line(reading, o) for o in called), *map(Line, caveat_sentences(reading.quality, called))]
    denied = tuple(
        absent
        for absent in in_state(reading.observations, "absent")
        if finding_of(absent.finding).organ == organ
        and not reading.is_weak(absent.finding)
        and not any(same_family(absent.finding, other.finding) for other in reading.called)
    )
    if denied:
        lines.append(Line(f"No {names((absent.finding for absent in denied), 'or')} detected.", denied))
    if organ == "heart":
        ctr = study.anatomy().ctr
        lines.append(Line(ctr_words(ctr, reading.quality.projection)))
        if ctr and round(ctr.ratio, 2) > CTR_LIMIT and reading.quality.inspiration == "shallow":
            lines.append(Line("A shallow inspiration widens the heart, so the ratio is unreliable."))
    return lines


class Writer:
    """The bundled backend of the `reason` role: what to look at, organ by organ, and what was found there."""

    def reason(self, study: Study) -> Statement:
        reading = read_study(study)
        lines = alert_lines(reading)
        for organ, advice in WHAT_TO_LOOK_AT.items():
            if found := _organ_lines(study, reading, organ):
                lines += [Line(f"{capitalised(organ)}: {advice}"), *found]
        left = unassessed_areas(reading.scores.findings)
        lines.append(Line(f"Check these yourself, as no model here does: {left}."))
        return Statement(tuple(Sentence(line.text, line.boxes) for line in lines), WRITER)
