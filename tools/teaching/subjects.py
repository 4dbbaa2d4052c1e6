"""What a learner may ask about, with the short answers that the tutor has on each. They hold on any film."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from assets import read_yaml
from tools.findings.vocabulary import is_kind_of
from tools.teaching.notes import Topic, topics
from tools.text.names import find_names
from tools.text.spelling import any_of, normalise

# Each is a file in assets/tutor/answers.
Kind = Literal["findings", "devices", "anatomy", "signs", "diagnoses", "technique", "care", "learning"]
Span = tuple[int, int]

_FIELDS = ("terms", "in_cases", "findings", "note")
# "The bubble under the diaphragm" isn't about the diaphragm.
_AS_A_LANDMARK = re.compile(
    r"\b(?:behind|under|underneath|below|beneath|above|over|beside|near|next to|by|a?round|against|from|into|towards?)"
    r" (?:the|his|her|that) (?:(?:right|left|lateral|posterior|anterior) )?$"
)


@dataclass(frozen=True, eq=False)
class Subject:
    title: str
    kind: Kind
    terms: re.Pattern[str] | None  # a learner's words for it
    in_cases: re.Pattern[str] | None  # and those of a case that speaks of it
    findings: tuple[str, ...]  # that it stands for
    summary: str
    answers: tuple[tuple[tuple[str, ...], str], ...]  # the wordings of a question, and its answer

    @property
    def note(self) -> Topic | None:
        return self.as_note(self.summary) if self.summary else None

    def as_note(self, text: str) -> Topic:
        """A text that is a topic's title stands for that topic, as educators have left it."""
        if text.endswith("."):
            return Topic(self.title, text)
        return next((topic for topic in topics() if topic.title == text), Topic(self.title, text))

    def covers(self, finding: str) -> bool:
        return any(is_kind_of(finding, own) for own in self.findings)

    def is_told_of(self, text: str) -> bool:
        """Whether a case's words speak of it, and not merely place something by it."""
        plain = normalise(text)
        found = self.in_cases.finditer(plain) if self.in_cases else ()
        return any(not self.is_a_landmark(plain[: each.start()]) for each in found)

    def is_a_landmark(self, after: str) -> bool:
        return self.kind == "anatomy" and bool(_AS_A_LANDMARK.search(after))

    def spans_in(self, plain: str) -> list[Span]:
        spans = [found.span() for found in self.terms.finditer(plain)] if self.terms else []
        if self.findings:
            spans += [(start, end) for start, end, finding in _names_in(plain) if self.covers(finding)]
        return spans


@functools.cache
def subjects() -> tuple[Subject, ...]:
    return tuple(
        _subject(title, kind, entry)
        for kind in get_args(Kind)
        for title, entry in read_yaml("tutor", "answers", f"{kind}.yaml").items()
    )


@functools.lru_cache(maxsize=1024)
def subjects_in(text: str) -> tuple[Subject, ...]:
    """In the order of the text. The longest name wins, so that "pericardial effusion" names no effusion."""
    plain = normalise(text)
    found = sorted(((span, each) for each in subjects() for span in each.spans_in(plain)), key=lambda pair: pair[0])
    named = (
        subject
        for (start, end), subject in found
        if not any(span != (start, end) and _encloses(span, (start, end)) for span, _ in found)
        and not subject.is_a_landmark(plain[:start])
    )
    return tuple(dict.fromkeys(named))


def findings_named(text: str) -> list[str]:
    """By name or in lay words."""
    plain = normalise(text)
    named = [finding for _, _, finding in _names_in(plain)]
    in_lay_words = (
        each.findings[0] for each in subjects_in(text) if each.findings and not any(map(each.covers, named))
    )
    return list(dict.fromkeys([*named, *in_lay_words]))


def without_subjects(text: str) -> str:
    plain = _blanked(text, subjects_in(text))
    for start, end, _ in _names_in(plain):  # an educator's own findings too
        plain = f"{plain[:start]}{' ' * (end - start)}{plain[end:]}"
    return plain


def answer_to(wording: str) -> Topic:
    """Of a stored question, word for word."""
    return next(each.as_note(text) for each in subjects() for asks, text in each.answers if wording in asks)


def subjects_of(*findings: str) -> tuple[Subject, ...]:
    return tuple(dict.fromkeys(each for finding in findings for each in subjects() if each.covers(finding)))


def _encloses(span: Span, other: Span) -> bool:
    return span[0] <= other[0] and other[1] <= span[1]


def _blanked(text: str, named: Sequence[Subject]) -> str:
    plain = normalise(text)
    for start, end in [span for subject in named for span in subject.spans_in(plain)]:
        plain = f"{plain[:start]}{' ' * (end - start)}{plain[end:]}"
    return plain


@functools.lru_cache(maxsize=64)
def _names_in(plain: str) -> tuple[tuple[int, int, str], ...]:
    """Without the signs and diagnoses that stand for a finding in a report, such as a meniscus or cancer."""
    names = [
        (each.start, each.end, each.finding) for each in find_names(plain) if each.finding and each.kind == "name"
    ]
    others = [found.span() for found in _signs_and_diagnoses().finditer(plain)] if names else []
    return tuple(name for name in names if not any(_encloses(span, name[:2]) for span in others))


@functools.cache
def _signs_and_diagnoses() -> re.Pattern[str]:
    return re.compile(
        "|".join(each.terms.pattern for each in subjects() if each.terms and each.kind in ("signs", "diagnoses"))
    )


def _subject(title: str, kind: Kind, entry: dict[str, Any]) -> Subject:
    terms = [f"(?:{entry['terms']})s?"] if "terms" in entry else []
    in_cases = [*terms, entry["in_cases"]] if "in_cases" in entry else terms
    answers = tuple((tuple(asks.split(" | ")), text) for asks, text in entry.items() if asks not in _FIELDS)
    return Subject(
        title,
        kind,
        any_of(*terms) if terms else None,
        any_of(*in_cases) if in_cases else None,
        tuple(entry.get("findings", ())),
        entry.get("note", ""),
        answers,
    )
