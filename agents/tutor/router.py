"""Decides which helpers join a turn, by the paper's triggers."""

from dataclasses import dataclass

from agents.tutor.messages import Marked, Traced
from tools.teaching.learner.mastery import GENERAL_SKILLS

STRUGGLE_MISSES = 3


@dataclass(frozen=True)
class Routes:
    hint: bool = False
    question: bool = False
    discussion: bool = False
    similar: bool = False
    reasoning: bool = False
    topics: tuple[str, ...] = ()  # for the knowledge agent


def route(marked: Marked, traced: Traced) -> Routes:
    state, said = marked.state, marked.heard.said
    if state.options.control:
        return Routes()
    hint = _wants_hint(marked)
    struggling = marked.wrong and state.misses >= STRUGGLE_MISSES and not state.similar
    lost = traced.lost and not state.reasoning_due
    return Routes(
        hint=hint,
        question=not hint
        and bool(marked.ended or marked.assessed or marked.judged or _found_more(marked) or _wants_a_question(marked)),
        discussion=bool(marked.asks),
        similar=said.request == "similar" or struggling,
        reasoning=state.options.uses("reasoning") and (said.request == "reasoning" or lost),
        topics=_topics(marked, traced) if state.options.uses("knowledge") else (),
    )


def _wants_hint(marked: Marked) -> bool:
    said = marked.heard.said
    if marked.state.outcome or marked.judged:
        return False
    if said.kind == "stuck" or said.request == "hint" or (marked.gate and marked.gate.wants_hint):
        return True
    assessed = marked.assessed
    return bool(
        assessed and assessed.wrong and assessed.need in ("rethink", "commit") and marked.state.name_misses > 1
    )


def _wants_a_question(marked: Marked) -> bool:
    return marked.state.outcome is not None and any(each.aim == "quiz" for each in marked.asks)


def _found_more(marked: Marked) -> bool:
    return bool(marked.gate and marked.gate.found)


def _topics(marked: Marked, traced: Traced) -> tuple[str, ...]:
    # A weak finding's note waits for the end: cases are chosen from weak skills, so it would often name this one.
    weak = [skill for skill in traced.weak if marked.state.outcome or skill in GENERAL_SKILLS]
    finished = marked.assessed.named.values() if marked.assessed else ()
    # What the learner wrongly named is their own word, so its note tells them nothing of the key.
    mistaken = marked.assessed.mistaken[:1] if marked.assessed else ()
    return tuple(topic for topic in (*finished, *mistaken, *weak) if f"note on {topic}" not in marked.state.said)
