"""Marks a written report. There is one try, as there is at work."""

from agents.tutor.messages import Heard, ReportMarked
from agents.tutor.phrases import say
from tools.teaching.learner.mastery import SkillEvidence
from tools.teaching.marking import marks


def mark(heard: Heard) -> ReportMarked:
    turn, answer = heard.turn, heard.said.answer
    if not (answer.names_something or answer.normal or answer.traits or answer.abnormalities or answer.caveats):
        return ReportMarked((say("no report"),))
    result = marks.mark(turn.case, answer, None, facts=turn.facts)
    wrong = {fault.finding for fault in result.errors if fault.kind != "zone"}
    guessed = any(fault.kind == "unconfirmed" and fault.cost for fault in result.remarks)
    named = {
        index: name
        for index, lesion in enumerate(turn.lesions)
        for name in lesion.names
        if name in result.matched and name not in wrong and not guessed
    }
    state = turn.state
    first_read, aided = state.counts_as_first_read and state.clean, not state.clean
    evidence = [SkillEvidence(name, True, first_read, aided, turn.submission.confidence) for name in named.values()]
    verdict = "report with errors" if result.errors or not result.passed else "report without errors"
    return ReportMarked((say(verdict, score=f"{result.score:.0%}"),), result, named, tuple(evidence))
