"""Tells a harmless remark, such as a report of a normal film may hold, from a diagnosis. It has no key."""

from dataclasses import replace

from tools.findings.vocabulary import finding_of
from tools.text.reports.reading import Mention, Reading, Span
from tools.text.sentences import sentence_around
from tools.text.spelling import any_of, normalise

# Age, build, old injury and past surgery.
_HARMLESS = any_of(
    r"\w*scolio\w+|\w*curvature|kypho\w+|spondyl[oi](?:sis|tic)|degenerat\w+|osteo(?:phyt|pen|poro|arthr)\w+|pectus",
    r"tortuo\w+|unfold\w+|ectasia|ectatic|athero\w+|eventration|lobulation|azygos (?:lobe|fissure)|fat pads?",
    r"(?:cervical|bifid) ribs?|nipples?|\w+ectomy|post ?(?:operative|surgical)|clips?|hardware|healed|variant",
)
_SLIGHT = any_of(r"mild\w*|minimal\w*|minor|slight\w*|trivial|faint|tiny|trace|borderline|upper limits?|old|healed")
# No word makes light of these.
_GRAVE = any_of(
    r"tb|tubercul\w+|sarcoid\w*|\w*adenopathy|aneurysm\w*|dissect\w+|failure|congestion|cavit\w+|malignan\w+|lytic",
    r"pneumo\w+|embol\w+|bronchiectasis|abscess|\w+oma|effusion|emphysema|fractur\w+|shift|deviat\w+|covid",
)
# Radiologists differ over slight degrees of these on films that they all call normal.
_A_MATTER_OF_DEGREE = ("atelectasis", "pleural_thickening", "raised_hemidiaphragm", "clavicle_fracture")
_BEFORE = 40  # characters, in which a word such as "mild" may stand


def with_remarks_set_aside(text: str, reading: Reading) -> Reading:
    """An abnormality outside the vocabulary is incidental if it is of a harmless sort, or is passed over as slight."""

    def is_remark(span: Span) -> bool:
        words = normalise(text[slice(*span)])
        return not _GRAVE.search(words) and bool(_HARMLESS.search(words) or _is_passed_over(text, reading, span))

    unnamed = [each for each in reading.unread if not each.finding]
    remarks = [each for each in (*reading.abnormalities, *reading.shadows, *unnamed) if is_remark(each.span)]
    return replace(
        reading,
        abnormalities=tuple(each for each in reading.abnormalities if each not in remarks),
        shadows=tuple(each for each in reading.shadows if each not in remarks),
        unread=tuple(each for each in reading.unread if each not in remarks),
        incidentals=(*reading.incidentals, *remarks),
    )


def slight_findings(text: str, reading: Reading) -> tuple[str, ...]:
    """Those that are only ever noted as slight, in a report that goes on to find nothing the matter."""
    claims = [each for each in reading.statements if each.observation.asserted]
    plain = {each.observation.finding for each in claims if not _is_slight(text, reading, each)}
    return tuple(dict.fromkeys(each.observation.finding for each in claims if each.observation.finding not in plain))


def _is_slight(text: str, reading: Reading, said: Mention) -> bool:
    finding = finding_of(said.observation.finding)
    borderline = finding.of_heart and any_of("borderline|upper limits?").search(_words_at(text, said.span))
    of_degree = finding.id in _A_MATTER_OF_DEGREE or said.undiagnosed or borderline
    return bool(of_degree) and _is_passed_over(text, reading, said.span)


def _is_passed_over(text: str, reading: Reading, span: Span) -> bool:
    return bool(reading.normal_call and reading.normal_call > span and _SLIGHT.search(_words_at(text, span)))


def _words_at(text: str, span: Span) -> str:
    start, _ = sentence_around(text, span[0])
    return normalise(text[max(start, span[0] - _BEFORE) : span[1]])
