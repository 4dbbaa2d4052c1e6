"""Reports, answers, grounded phrases and reasoning, composed by rule from the other tools' results."""

import re

from tools.film.geometry import Box
from tools.findings.mentions import Mention, normalise, read_findings
from tools.findings.regions import read_regions
from tools.findings.vocabulary import FINDINGS, NOT_ASSESSED, locatable_as, name_of, same_family
from tools.models.results import Sentence, Statement
from tools.vision.study import Study
from tools.vision.wording import capitalised, ctr_words, in_places, names, score_words

SECTIONS = {
    "Lungs": (
        "consolidation",
        "pneumonia",
        "infiltration",
        "atelectasis",
        "edema",
        "mass",
        "nodule",
        "emphysema",
        "fibrosis",
    ),
    "Pleura": ("effusion", "pneumothorax", "pleural_thickening"),
    "Heart": ("cardiomegaly",),
    "Diaphragm": ("hernia",),
}
WHAT_TO_LOOK_AT = {
    "Lungs": "Compare each zone with its partner, from the apices down.",
    "Pleura": "Follow each lung's edge from the apex into the costophrenic angle.",
    "Heart": "Compare the heart's width with the chest's.",
    "Diaphragm": "Look behind the heart and under each dome.",
}


def one_per_family(findings: list[str]) -> list[str]:
    """Consolidation, infiltration and pneumonia are one shadow, so it is reported once."""
    airspace = [finding for finding in findings if same_family(finding, "consolidation")]
    return [finding for finding in findings if finding not in airspace[1:]]


def describe(study: Study, finding: str) -> Sentence:
    """One finding, with its call, its place and its score."""
    reading = study.classify()
    if finding not in reading.findings:
        return Sentence(f"I can't assess {name_of(finding)}: the classifier isn't reliable for it.")
    call, score = reading.findings[finding].call, score_words(reading, finding)
    if call == "absent":
        return Sentence(f"No {name_of(finding)} detected ({score}).")
    boxes = study.locate(finding).boxes if locatable_as(finding) else ()
    if finding == "nodule" and "mass" in reading.called("present"):
        masses = study.locate("mass").boxes
        boxes = tuple(box for box in boxes if not any(mass.contains(box.centre) for mass in masses))
        if not boxes:
            return Sentence(f"The nodule score is raised too ({score}), but it points to the same place as the mass.")
    where = f" in {in_places(map(study.anatomy().place_of, boxes))}" if boxes and finding != "cardiomegaly" else ""
    lead = name_of(finding) if call == "present" else f"possible {name_of(finding)}"
    return Sentence(f"{capitalised(lead)}{where} ({score}).", boxes)


class Writer:
    name = "rule-based writer"

    def report(self, study: Study, grounded: bool) -> Statement:
        reading = study.classify()
        present = one_per_family(reading.called("present"))
        uncertain = [
            finding for finding in one_per_family(reading.called("present", "uncertain")) if finding not in present
        ]
        sentences = [sentence for section in SECTIONS for sentence in self._section(study, section)]
        impression = [f"{capitalised(names(present))}." if present else "No finding is called present."]
        impression += [f"Possible {names(uncertain, 'or')}."] if uncertain else []
        skipped = [name_of(finding) for finding in FINDINGS if finding not in reading.findings]
        sentences.append(Sentence(f"Impression: {' '.join(impression)}"))
        sentences.append(Sentence(f"Not assessed: {', '.join([*skipped, NOT_ASSESSED])}."))
        return Statement(tuple(s if grounded else Sentence(s.text) for s in sentences), self.name)

    def reason(self, study: Study) -> Statement:
        steps = [
            sentence
            for section, advice in WHAT_TO_LOOK_AT.items()
            if (found := self._section(study, section, titled=False))
            for sentence in (Sentence(f"{section}: {advice}"), *found)
        ]
        return Statement(
            (*steps, Sentence(f"Check these yourself, as no model here does: {NOT_ASSESSED}.")), self.name
        )

    def answer(self, study: Study, question: str) -> Statement:
        asked = read_findings(question)
        sentences = [sentence for mention in asked.values() for sentence in self._ground(study, mention)]
        if "cardiomegaly" in asked or re.search(r"\b(ctr|cardiothoracic|heart size)\b", normalise(question)):
            sentences.append(Sentence(ctr_words(study.anatomy().ctr, study.film)))
        return Statement(tuple(sentences or [Sentence("I can't assess that.")]), self.name)

    def ground(self, study: Study, phrase: str) -> Statement:
        sentences = [
            sentence for mention in read_findings(phrase).values() for sentence in self._ground(study, mention)
        ]
        return Statement(tuple(sentences or [self._ground_anatomy(study, phrase)]), self.name)

    def _section(self, study: Study, section: str, titled: bool = True) -> list[Sentence]:
        reading = study.classify()
        called = reading.called("present", "uncertain")
        sentences = [describe(study, finding) for finding in one_per_family(called) if finding in SECTIONS[section]]
        absent = [f for f in SECTIONS[section] if f in reading.called("absent") and not reading.findings[f].weak]
        if absent := [finding for finding in absent if not any(same_family(finding, other) for other in called)]:
            sentences.append(Sentence(f"No {names(absent, 'or')} detected."))
        if section == "Heart":
            sentences.append(Sentence(ctr_words(study.anatomy().ctr, study.film)))
        if titled and sentences:
            sentences[0] = Sentence(f"{section}: {sentences[0].text}", sentences[0].boxes)
        return sentences

    def _ground(self, study: Study, mention: Mention) -> list[Sentence]:
        """Unlike the large grounding models, this doesn't box a place only because the phrase names it."""
        finding, overall = mention.finding, describe(study, mention.finding)
        if not overall.boxes or not (mention.side or mention.zone):
            return [overall]
        anatomy, reading = study.anatomy(), study.classify()
        sentences = []
        for side in ("right", "left") if mention.side == "bilateral" else (mention.side,):
            boxes = [
                box
                for whole in overall.boxes
                for box in anatomy.split_by_side(whole)
                if side in (None, anatomy.side_of(box)) and mention.zone in (None, *anatomy.zones_of(box))
            ]
            place = " ".join(filter(None, [side, f"{mention.zone} zone" if mention.zone else "side"]))
            if boxes:
                sure = reading.findings[finding].call == "present"
                lead = name_of(finding) if sure else f"possible {name_of(finding)}"
                sentences.append(
                    Sentence(f"{capitalised(lead)} in {in_places(map(anatomy.place_of, boxes))}.", tuple(boxes))
                )
            else:
                sentences.append(
                    Sentence(f"No {name_of(finding)} found {'in' if mention.zone else 'on'} the {place}.")
                )
        if not any(sentence.boxes for sentence in sentences):
            sentences.append(Sentence(f"Elsewhere: {overall.text}"))
        return sentences

    @staticmethod
    def _ground_anatomy(study: Study, phrase: str) -> Sentence:
        regions = [region for region in read_regions(phrase) if region in study.anatomy().regions]
        boxes = tuple(box for region in regions if (box := Box.around(study.anatomy().regions[region])))
        if not boxes:
            return Sentence("I can't locate that: it names no finding or region that I know.")
        return Sentence(f"{capitalised(in_places(regions))}.", boxes)
