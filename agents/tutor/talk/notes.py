"""Answers from the notes and the stored answers. Each gives None where nothing written answers the question."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from agents.tutor.messages import Discussed
from agents.tutor.phrases import retell
from agents.tutor.talk.case_words import likeness
from agents.tutor.talk.topic import Talk
from tools.findings.vocabulary import name_of
from tools.teaching.answer_search import ANSWERS, Found
from tools.teaching.background import note_on
from tools.teaching.notes import Topic, contrast_topic, topics
from tools.teaching.parsing.aims import OF_A_FINDING
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.schema import Reference
from tools.teaching.subjects import Subject, findings_named, subjects_in, without_subjects
from tools.text.spelling import any_of

MOST_NOTES = 2
SAME_NOTE = 0.7  # a cosine
TOO_CLOSE_TO_CALL = 0.15  # between two stored answers' scores
ITS_VERY_WORDS = 0.9  # a stored answer's score
_COMPARES = any_of(
    r"from|versus|vs|differen\w+|apart|distinguish|same as|between|instead|rather than|(?:and|it'?s) not|or"
)
_PROPOSES = any_of(r"(?:is|be|was|have|has|got) (?:it|this|that|s?he|be)|(?:it|this|that) (?:be|is)")
# These notes were written to stand under a heading.
_LEAD_INS = {
    "causes": "On what causes {}",
    "symptoms": "On the symptoms of {}",
    "urgency": "On how urgent {} is",
    "next_step": "On the next step for {}",
    "treatment": "On treating {}, in outline",
    "outlook": "On the outlook with {}",
    "differential": "What else can look like {}",
    "signs": "On how {} looks",
}
_OF_ITS_LOOK = any_of(r"looks?|appear\w*|signs?|spot|see|seen|recogni[sz]e|identify|features?|tell|find")
_ASKS_ITS_MEANING = any_of(r"(?:what|wat) (?:\S+ ){0,4}mean(?:s|ing)?|define|stand for")
_WHAT_IS_IT = any_of(
    _ASKS_ITS_MEANING.pattern,
    r"wh?at(?:'?s| is| are| exactly| an?)(?! (?:it|that|this|those|these)\b)|explain|tell me about",
    r"what (?:does|do|would) .* (?:look like|show|do)",
    r"how (?:\w+ ){1,2}(?:spot|recogni[sz]e|identify|find|look|appear)",
)
# All that a question needs besides a name, to ask what a thing is or how it looks.
_DEFINING = stems(
    "meaning means define definition explain word term simple simply plain english remind stand stands used heard"
    " never understand general appear appearance signs spot seen recognise recognize identify features find typical"
    " actual real true proper exact normal normally purpose"
)


def taught(talk: Talk, notes: Iterable[Topic | None]) -> Discussed | None:
    found = [note for note in dict.fromkeys(notes) if note][:MOST_NOTES]
    if not (found and talk.marked.state.options.uses("knowledge")):
        return None
    references = tuple(Reference(title=note.title, text=note.text, source=note.credit) for note in found)
    return Discussed(tuple(retell(note.text) for note in found), references=references)


def by_title(talk: Talk, title: str) -> Discussed | None:
    return taught(talk, (note for note in topics() if note.title == title))


def on_findings(talk: Talk, findings: Sequence[str], field: str) -> Discussed | None:
    noted = [(finding, note) for finding in findings if (note := note_on(finding, field))]
    found = taught(talk, (note for _, note in noted))
    if found is None or field not in _LEAD_INS:
        return found
    led = {note.text: f"{_LEAD_INS[field].format(name_of(finding))}: {note.text}" for finding, note in reversed(noted)}
    return replace(
        found, remarks=tuple(retell(led[text]) for text in dict.fromkeys(each.text for each in found.references))
    )


def on_the_question(talk: Talk) -> Discussed | None:
    """With the runner-up, where the two can't be told apart and the turn asks nothing else."""
    best = talk.stored
    if best is None or (told := as_stored(talk, best)) is None:
        return None
    close = (each for each in talk.nearest[1:2] if each.score >= max(ANSWERS, best.score - TOO_CLOSE_TO_CALL))
    other = next((each for each in close if likeness(each.note.text, best.note.text) < SAME_NOTE), None)
    alone = sum(each.asks for each in talk.marked.asks) == 1
    return told + as_stored(talk, other) if other and alone else told


def as_stored(talk: Talk, found: Found) -> Discussed | None:
    told = taught(talk, [found.note])
    return told and replace(told, shows=found.shows)


def on_subjects(talk: Talk, subjects: Iterable[Subject]) -> Discussed | None:
    """What one of them is: the one that is nearest to the question."""
    noted = [note for each in subjects if (note := each.note)]
    return taught(talk, sorted(noted, key=lambda note: -likeness(note.text, as_asked(talk.words)))[:1])


def in_general(talk: Talk, findings: Sequence[str] = ()) -> Discussed | None:
    """The most particular note that there is. `findings` are those that an "it" stands for."""
    if definition := defined(talk):
        return definition
    of_its_kind = on_findings(talk, talk.named or findings, talk.aim) if _asks_by_kind(talk) else None
    if talk.stored and talk.stored.sure:
        return on_the_question(talk)
    # A diagnosis's note says whether a film can show it, and a test's what it is for.
    named = [each for each in subjects_in(talk.words) if each.kind in ("diagnoses", "care") and covers(talk, each)]
    if of_its_kind and talk.sure:
        return on_the_question(talk) or of_its_kind
    return (
        difference(talk, findings)
        or on_the_question(talk)
        or on_subjects(talk, named)
        or (of_its_kind if talk.by_aim else None)
    )


def covers(talk: Talk, subject: Subject) -> bool:
    """Whether the note on what a subject is has all that the question is after."""
    rest = stems(as_asked(without_subjects(talk.words))) - _DEFINING
    if subject.note is None:
        return False
    proposes = subject.kind == "diagnoses" and talk.aim in ("is_it", "why_not") and _PROPOSES.search(talk.words)
    return bool(proposes) or len(rest - stems(subject.note.text.lower())) <= len(rest) // 2


def difference(talk: Talk, findings: Sequence[str] = ()) -> Discussed | None:
    """How to tell two findings apart, where that is what is asked."""
    named = talk.named or findings_named(talk.preamble)
    if not (named and _COMPARES.search(talk.words)) or talk.aim in ("treatment", "next_step", "urgency"):
        return None
    first, *others = dict.fromkeys([*named, *findings])
    return taught(talk, [next(filter(None, (contrast_topic(first, other) for other in others)), None)])


def defined(talk: Talk) -> Discussed | None:
    """Where the question is only what something is, or how it looks."""
    named = subjects_in(talk.words)
    if not (_WHAT_IS_IT.search(talk.words) and (named or talk.named)) or len(talk.named) > 1:
        return None
    rest = stems(as_asked(without_subjects(talk.words))) - _DEFINING
    if rest and (talk.stored or not (_ASKS_ITS_MEANING.search(talk.words) or "look like" in talk.words)):
        return None
    if talk.aim in OF_A_FINDING and talk.aim != "plain" and talk.sure:
        return None
    if talk.stored and talk.stored.score >= ITS_VERY_WORDS and not talk.named:
        return on_the_question(talk)
    first = next((each for each in reversed(named) if each.note and each.kind == "diagnoses"), None)
    first = first or next((each for each in named if each.note), None)
    plainly = not _OF_ITS_LOOK.search(talk.words)
    return (first and taught(talk, [first.note])) or described(talk, talk.named, plainly)


def described(talk: Talk, findings: Sequence[str], plainly: bool = False) -> Discussed | None:
    """The knowledge agent adds any papers."""
    findings = tuple(findings[:MOST_NOTES])
    looks = on_findings(talk, findings, "signs")
    plain = (on_findings(talk, findings, "plain") if plainly else None) or Discussed()
    return looks and plain + Discussed(looks.remarks, look_up=findings)


def _asks_by_kind(talk: Talk) -> bool:
    """Whether it asks for a finding's causes, treatment and so on, and not for those of something else."""
    others = [each for each in subjects_in(talk.words) if each.kind in ("devices", "anatomy", "signs")]
    return talk.aim in OF_A_FINDING and talk.aim != "explains" and bool(talk.named or not others)
