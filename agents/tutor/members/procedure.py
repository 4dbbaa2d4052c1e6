"""Answers talk about the exercise itself. While the case is open, it says only what the learner has been told."""

from agents.tutor.messages import CaseShelf, Discussed, Marked, ShelfTask
from agents.tutor.phrases import Remark, say
from tools.cases.case import Case
from tools.findings.vocabulary import BOXED, name_of
from tools.reporting.wording import names


def explain(task: ShelfTask) -> Discussed:
    marked = task.marked
    about, state = marked.heard.said.about, marked.state
    if about == "question" and state.pending:
        return Discussed((say(f"explain: {state.pending.subject}"), say("reply offer")))
    if about == "options":
        return Discussed((say("options", names=names(sorted(BOXED, key=name_of))),))
    if about == "normal film" and state.outcome:
        return _beside_a_normal_film(marked.turn.case, task.shelf)
    return Discussed((_afterwards(marked) if state.outcome else _while_open(marked),))


def _while_open(marked: Marked) -> Remark:
    about, state = marked.heard.said.about, marked.state
    if about in ("next case", "normal film", "dispute"):
        return say(f"{about} later")
    if state.options.report:
        return say("task: report")
    if any(known.awaits_name for known in state.lesions):
        return say("task: name")
    if about in ("progress", "nothing seen") and marked.turn.accepted_boxes:
        return say("progress more")
    if about == "progress":
        return say("progress unknown")
    return say("nothing seen" if about == "nothing seen" else "task")


def _afterwards(marked: Marked) -> Remark:
    about, case = marked.heard.said.about, marked.turn.case
    if about == "next case":
        return say("next case")
    if about == "dispute":
        return say("dispute", labelled_by=case.labelled_by)
    return say("case is over")


def _beside_a_normal_film(case: Case, shelf: CaseShelf) -> Discussed:
    # A sample comes first, so that no tutor case is spent on it.
    normals = [
        other for other in (*shelf.samples(), *shelf.tutor_cases()) if other.normal and other.patient != case.patient
    ]
    if not normals:
        return Discussed((say("no normal film"),))
    alike = next((other for other in normals if other.view == case.view), normals[0])
    return Discussed((say("normal film beside"),), beside=alike.id)
