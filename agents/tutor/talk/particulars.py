"""Tells when an answer of the right kind has missed the very thing that was asked about."""

import re
from functools import cache

from agents.tutor.messages import Discussed
from assets import asset_path
from tools.teaching.parsing.aims import ANY_FINDING, masked
from tools.text.spelling import is_common, normalise

STEM = 5  # letters
_MEDICAL = re.compile(r"(?:oma|itis|osis|asis|ectomy|otomy|scopy|pathy|aemia|emia|thorax|cardial|plasia)$")
# These say what kind of answer is wanted, and not what about.
_OF_THE_QUESTION = re.compile(
    r"differen|prognos|diagnos|radiolog|radiogra|abnormal|manag|investig|symptom|auscult|aetiol|urgen|incidental|mimic"
    r"|subtle|outpatient|admit|antibio|registrar|finding|lesion|opacit|shadow|boxed|overlay|outlin|clinical|lung|film"
)


def particulars(question: str) -> set[str]:
    """The stems of its medical words, other than the names of findings."""
    words = re.findall(rf"[a-z]{{{STEM},}}", masked(question).replace(ANY_FINDING, ""))
    rare = (word for word in words if not (is_common(word) or _OF_THE_QUESTION.match(word)))
    return {word[:STEM] for word in rare if word in _taught() or _MEDICAL.search(word)}


def speaks_of(answer: Discussed, stems: set[str]) -> bool:
    values = (str(value) for remark in (*answer.remarks, *answer.done) for value in remark.values.values())
    said = normalise(" ".join([*values, *(note.text for note in answer.references)]))
    return any(stem in said for stem in stems)


@cache
def _taught() -> frozenset[str]:
    """The words of the notes' texts, which tell a rare word of medicine from one of slang."""
    files = [
        *asset_path("notes").glob("*.yaml"),
        *(asset_path("tutor", f"{n}.yaml") for n in ("background", "questions")),
    ]
    return frozenset(word for path in files for word in re.findall(r"[a-z]+", path.read_text("utf-8").lower()))
