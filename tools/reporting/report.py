"""A report as a radiologist lays one out, written by rule from the Observations."""

from dataclasses import replace

from tools.findings.bundled import Organ
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, same_family
from tools.reporting.alert_wording import alert_sentences, device_sentences
from tools.reporting.heart import HeartSize
from tools.reporting.impression import impression
from tools.reporting.lumps import lumps_of
from tools.reporting.names import clinical_name
from tools.reporting.recommendations import Recommendation, recommendations
from tools.reporting.study_wording import (
    caveat_sentences,
    comparison_words,
    interval_words,
    overall_words,
    technique_line,
)
from tools.reporting.wording import Line, not_assessed_line, sized_words
from tools.text.prose import capitalised, listed
from tools.text.questions.history import History
from tools.vision.priors.change import FilmComparison, compare_with_prior
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study

ORGANS: tuple[Organ, ...] = ("lungs", "pleura", "heart", "diaphragm")
# The pertinent negatives: what a referrer expects to be told is absent. The rest go unsaid.
_DENIED = ("consolidation", "edema", "mass", "effusion", "pneumothorax")


def report_sections(study: Study, history: History | None = None) -> list[list[Line]]:
    """Writes a report in paragraphs. An alert or an emergency comes before the film's quality."""
    reading, comparison, history = read_study(study), comparison_of(study), history or History()
    emergencies = [o for o in reading.present if finding_of(o.finding).urgency == "emergency"]
    sections = {
        "Alert": alert_lines(reading),
        "Urgent": [Line(f"{capitalised(sized_words(reading, o))}.", (o,)) for o in emergencies],
        "History": [Line(f"{history.text}.")] if history else [],
        "Quality": [Line(technique_line(reading.quality))],
        "Devices": [*map(Line, device_sentences(reading.devices))],
    }
    if emergencies:
        sections["Urgent"].append(Line("See the patient and tell a senior now."))
    if study.lateral:
        sections["Quality"].append(Line("The lateral is shown, not read."))
    for organ in dict.fromkeys([*ORGANS, *(finding_of(o.finding).organ for o in reading.called)]):
        sections[capitalised(organ)] = organ_lines(study, reading, organ)
    sections["Impression"] = impression(study, reading)
    if comparison:
        interval = interval_words(study.pairing.interval_days)
        conclusion = sections.pop("Impression")
        sections[f"Comparison{f' ({interval})' if interval else ''}"] = [*map(Line, comparison_words(comparison))]
        sections["Impression"] = [*conclusion, Line(overall_words(comparison))]
    advised = [Line(each.words) for each in advice_for(study, reading, history)]
    sections["Recommendation"] = advised or [Line("None from the film. If symptoms persist, go by the patient.")]
    return [*(headed(heading, lines) for heading, lines in sections.items() if lines), [not_assessed_line(reading)]]


def abcde_sections(study: Study, history: History) -> list[list[Line]]:
    """The same reading in the order that students are taught, with what they must check for themselves."""
    reading = read_study(study)

    def unread(words: str) -> Line:
        return Line(f"I don't assess {words}.", disclaims=True)

    sections = {
        "Alert": alert_lines(reading),
        "Quality": [Line(technique_line(reading.quality))],
        "A, airway": [unread("the trachea, so check that it is central")],
        "B, breathing": [*organ_lines(study, reading, "lungs"), *organ_lines(study, reading, "pleura")],
        "C, circulation": [*organ_lines(study, reading, "heart"), unread("the mediastinum or the hila")],
        "D, diaphragm": [unread("the domes, so check their outlines, and look for gas beneath them")],
        "E, everything else": [
            unread("the bones or the soft tissues"),
            *headed("Devices", [*map(Line, device_sentences(reading.devices))]),
        ],
        "Impression": impression(study, reading),
        "Recommendation": [Line(each.words) for each in advice_for(study, reading, history)],
    }
    return [headed(heading, lines) for heading, lines in sections.items() if lines]


def comparison_of(study: Study) -> FilmComparison | None:
    return compare_with_prior(study) if study.prior and study.prior.readable and study.readable else None


def advice_for(study: Study, reading: FilmReading, history: History) -> list[Recommendation]:
    comparison = comparison_of(study)
    changes = comparison.changes if comparison and not comparison.warnings else {}
    stable = frozenset(name for name in changes if changes[name].change == "unchanged")
    return recommendations(reading, HeartSize.of(study, reading), lumps_of(study, reading), history, stable)


def alert_lines(reading: FilmReading) -> list[Line]:
    return [Line(sentence) for sentence in alert_sentences(reading.alerts)]


def organ_lines(study: Study, reading: FilmReading, organ: Organ) -> list[Line]:
    if organ == "heart":
        heart = HeartSize.of(study, reading)
        return [Line(heart.words, (heart.call,) if heart.state == heart.call.state else ())]
    called = [o for o in reading.called if finding_of(o.finding).organ == organ]
    lumps = lumps_of(study, reading) if organ == "lungs" else None
    lines = [_described(reading, found) for found in called if not (lumps and found in lumps.found)]
    if lumps:
        size = f"{'; the largest is' if lumps.several else ','} {lumps.largest.words}" if lumps.largest else ""
        lines.insert(called.index(lumps.found[0]), Line(f"{capitalised(lumps.words)}{size}.", lumps.found))
    lines += map(Line, caveat_sentences(reading.quality, called))
    denied = tuple(
        absent
        for absent in map(reading.of, _DENIED)
        if absent.state == "absent"
        and finding_of(absent.finding).organ == organ
        and not any(same_family(absent.finding, other.finding) for other in reading.called)
    )
    if denied:
        lines.append(Line(f"No {listed((clinical_name(absent.finding) for absent in denied), 'or')} is seen.", denied))
    return lines


def _described(reading: FilmReading, found: Observation) -> Line:
    unplaced = ", side uncertain" if finding_of(found.finding).sided and found.boxes and not found.side else ""
    return Line(f"{capitalised(sized_words(reading, found))}{unplaced}.", (found,))


def headed(heading: str, lines: list[Line]) -> list[Line]:
    return [*(replace(first, text=f"{heading}: {first.text}") for first in lines[:1]), *lines[1:]]
