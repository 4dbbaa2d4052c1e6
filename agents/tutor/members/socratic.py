"""The Socratic agent: one question that follows from the learner's turn. `replies` judges what comes back.

While the case is open, which question is asked never depends on the key.
"""

import zlib
from collections.abc import Iterator
from typing import Literal

from agents.tutor.messages import Marked, Need, Question, Turn
from agents.tutor.phrases import quote, say
from tools.findings.vocabulary import finding_of, name_of, urgency_rank
from tools.teaching.parsing.appearance import appearance_of
from tools.teaching.schema import PendingQuestion

Difficulty = Literal["easy", "medium", "hard"]

MOST_CLOSING_QUESTIONS = 3
# Replies to these are judged by `replies`. The others ask for an answer, which is marked.
JUDGED = ("density", "compartment", "hiding places")
LADDERS: dict[Need, tuple[str, tuple[tuple[Difficulty, str], ...]]] = {
    "describe": ("move from seeing to describing", (("easy", "density"), ("medium", "compartment"), ("hard", "line"))),
    "call it": (
        "move from describing to naming",
        (("medium", "called"), ("medium", "compartment"), ("easy", "cause")),
    ),
    "rethink": (
        "test the diagnosis against the signs",
        (("medium", "compartment"), ("easy", "density"), ("hard", "what else")),
    ),
    "commit": ("commit to one reading", (("medium", "one finding"), ("easy", "surest"))),
    "side": ("give the patient's side", (("easy", "side"),)),
    "restate": ("say only what the film supports", (("medium", "again"),)),
    "search": ("resist satisfaction of search", (("medium", "hiding places"), ("hard", "where else"))),
}


def ask(marked: Marked) -> Question | None:
    questions = _closing(marked) if marked.state.outcome else _coaching(marked)
    return next((question for question in questions if question.name not in marked.state.said), None)


def _coaching(marked: Marked) -> Iterator[Question]:
    awaiting = [index for index, known in enumerate(marked.state.lesions) if known.awaits_name]
    need: Need = "call it" if awaiting else "search"
    if marked.assessed:
        need = marked.assessed.need
    if need == "nothing":
        return
    intent, ladder = LADDERS[need]
    for difficulty, subject in ladder:
        # With two boxes waiting, "what you boxed" could mean either.
        if subject in JUDGED and len(awaiting) > 1:
            continue
        pending = PendingQuestion(subject=subject, lesion=next(iter(awaiting), None)) if subject in JUDGED else None
        yield Question(say(f"ask: {subject}"), difficulty, intent, pending)


def _closing(marked: Marked) -> list[Question]:
    """The case's own questions, where it has any."""
    turn = marked.turn
    if marked.state.options.mode == "worked":
        return []
    own = [
        Question(quote(each.ask), "medium", "look again at this film", PendingQuestion(subject="film", ask=each.ask))
        for each in turn.case.questions
    ]
    wants_more = any(each.aim == "quiz" for each in marked.asks)
    return own + _on_any_film(marked) if wants_more or not own else own


def _on_any_film(marked: Marked) -> list[Question]:
    """The order turns with the case and with the learner's experience, so that cases don't all end alike."""
    turn = marked.turn
    index, name = None, ""
    subjects = ["review areas", "false alarms"]
    if turn.lesions:
        index = min(range(len(turn.lesions)), key=lambda each: min(map(urgency_rank, turn.lesions[each].names)))
        name = marked.state.lesions[index].named_as or turn.lesions[index].names[0]
        subjects = ["urgency"]
        if appearance_of(name):
            subjects += ["mimics", "next test"]
        known = turn.facts.lesions[index]
        if known.borders and not (known.behind_heart or finding_of(name).lucent):
            subjects.append("border")
    if turn.facts.ctr and (index is None or turn.lesions[index].is_heart):
        subjects.append("ratio")
    start = _rotation(turn) % len(subjects)
    return [
        Question(
            say(f"ask: {subject}", name=name_of(name) if name else ""),
            "medium",
            "carry the case into practice",
            PendingQuestion(subject=subject, lesion=index),
        )
        for subject in (subjects[start:] + subjects[:start])[:MOST_CLOSING_QUESTIONS]
    ]


def _rotation(turn: Turn) -> int:
    cases_done = len({row.attempt_id for row in turn.history} - {turn.attempt_id})
    return zlib.crc32(turn.case.id.encode()) + cases_done
