"""Reports, answers, grounded phrases and reasoning, written by rule from the Observations."""

from collections.abc import Iterable

from tools.film.geometry import Box
from tools.findings.questions import read_request
from tools.findings.regions import read_regions
from tools.findings.vocabulary import NOT_ASSESSED, Organ, finding_of, same_family
from tools.models.anatomy import CTR_LIMIT
from tools.models.results import Sentence, Statement
from tools.vision.change import compare_with_prior
from tools.vision.reading import FilmReading, in_state, read_study
from tools.vision.study import Study
from tools.vision.study_wording import caveat_sentences, comparison_words, interval_words, quality_words
from tools.vision.wording import (
    Line,
    action_words,
    capitalised,
    ctr_words,
    finding_line,
    in_places,
    names,
    not_assessed_line,
    summary_line,
)

WHAT_TO_LOOK_AT: dict[Organ, str] = {
    "lungs": "Compare each zone with its partner, from the apices down.",
    "pleura": "Follow each lung's edge from the apex into the costophrenic angle.",
    "heart": "Compare the heart's width with the chest's.",
    "diaphragm": "Look behind the heart and under each dome.",
}


def report_sections(study: Study) -> list[list[Line]]:
    """A paragraph each. Only an emergency comes before the film's quality; then the most urgent organ."""
    reading = read_study(study)
    sections = [
        _headed("Urgent", [finding_line(reading, observation), Line(action_words(observation.finding))])
        for observation in reading.present
        if finding_of(observation.finding).urgency == "emergency"
    ]
    sections.append([Line(quality_words(study.quality()))])
    if study.lateral:
        sections[-1].append(Line("The lateral is shown, not read."))
    for organ in dict.fromkeys([*(finding_of(o.finding).organ for o in reading.present), *WHAT_TO_LOOK_AT]):
        if lines := _organ_lines(study, reading, organ):
            sections.append(_headed(capitalised(organ), lines))
    if study.prior and study.prior.readable and study.readable:
        sections.append(_comparison_lines(study))
    return [*sections, _headed("Impression", [summary_line(reading)]), [not_assessed_line(reading)]]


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
    name = "rule-based writer"

    @classmethod
    def wrote(cls, statement: Statement) -> bool:
        """If so, the statement adds nothing to the Observations, and its words are not to be read back."""
        return statement.backend.startswith(cls.name)

    def report(self, study: Study, grounded: bool) -> Statement:
        sentences: list[Sentence] = []
        for section in report_sections(study):
            for line in section:
                # A finding is boxed where it is first named.
                boxed = {box for sentence in sentences for box in sentence.boxes}
                boxes = line.boxes if grounded and not boxed & set(line.boxes) else ()
                sentences.append(Sentence(line.text, boxes))
        return Statement(tuple(sentences), self.name)

    def reason(self, study: Study) -> Statement:
        reading, lines = read_study(study), []
        for organ, advice in WHAT_TO_LOOK_AT.items():
            if found := _organ_lines(study, reading, organ):
                lines += [Line(f"{capitalised(organ)}: {advice}"), *found]
        return self._statement([*lines, Line(f"Check these yourself, as no model here does: {NOT_ASSESSED}.")])

    def answer(self, study: Study, question: str) -> Statement:
        return self._statement(self._named_in(study, question) or [Line("I can't assess that.")])

    def ground(self, study: Study, phrase: str) -> Statement:
        """Unlike the large grounding models, this doesn't box a place only because the phrase names it."""
        if lines := self._named_in(study, phrase):
            return self._statement(lines)
        regions = [region for region in read_regions(phrase) if region in study.anatomy().regions]
        boxes = tuple(box for region in regions if (box := Box.around(study.anatomy().regions[region])))
        if not boxes:
            return self._statement([Line("I can't locate that: it names no finding or region that I know.")])
        return Statement((Sentence(f"{capitalised(in_places(regions))}.", boxes),), self.name)

    @staticmethod
    def _named_in(study: Study, text: str) -> list[Line]:
        reading = read_study(study)
        findings = dict.fromkeys(finding for part in read_request(text).parts for finding in part.findings)
        return [finding_line(reading, reading.of(finding), scored=True) for finding in findings]

    def _statement(self, lines: Iterable[Line]) -> Statement:
        return Statement(tuple(Sentence(line.text, line.boxes) for line in lines), self.name)
