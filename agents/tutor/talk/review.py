"""Once the case is over: how the learner did, what to keep from it, and how to put it to someone else."""

from collections.abc import Callable

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, in_full, retell, say
from agents.tutor.talk import notes
from agents.tutor.talk.case_words import likeness
from agents.tutor.talk.topic import Talk
from tools.findings.vocabulary import finding_of, urgency_rank
from tools.reporting.wording import names
from tools.teaching.marking import feedback
from tools.teaching.parsing.aims import Aim
from tools.teaching.parsing.keywords import verdict_on
from tools.text.prose import listed

SAME_QUESTION = 0.25  # a cosine


def _saying(*remarks: Remark) -> Discussed:
    return Discussed(remarks)


def _errors(talk: Talk) -> Discussed:
    state = talk.marked.state
    score = [say("first score", score=f"{state.first_score:.0%}")] if state.first_score is not None else []
    found = [known.named_as for known in state.lesions if known.named_as]
    credit = [say("credit for", names=names(found))] if found else []
    standing = [fault for fault in state.faults if not (fault.kind == "missed" and fault.finding in found)]
    faults = [retell(*map(feedback.fault_words, standing))] if state.faults else [say("no errors")]
    costs = [say("a miss cost")] if state.wrong_boxes else [say("asides were free")] if state.aside_boxes else []
    costs += [say("hints cost")] if state.hinted_first else []
    costs += [say("a later answer counts less")] if found and state.misses and not state.wrong_boxes else []
    return _saying(*score, *credit, *faults, *costs)


def _verdict(talk: Talk) -> Discussed | None:
    """On a reply to one of the case's questions. None if the learner hasn't been asked one."""
    turn = talk.marked.turn
    by_ask = {each.ask: each for each in turn.case.questions}
    replied = [
        (by_ask[reply.prompt.text], sent.text)
        for reply, sent in zip(turn.earlier, turn.sent[1:], strict=False)
        if reply.prompt and reply.prompt.text in by_ask
    ]
    if not replied:
        return None
    asked, text = max(replied, key=lambda pair: likeness(pair[0].ask, talk.words)) if talk.subjects else replied[-1]
    if talk.subjects and likeness(asked.ask, talk.words) < SAME_QUESTION:
        return None
    right = verdict_on(text, asked.right, asked.wrong, asked.ask)
    return _saying(say(f"you were: {right}"), retell(asked.answer))


def _lesson(talk: Talk) -> Discussed:
    case, tips = talk.case, notes.on_the_question(talk) or Discussed()
    if case.teaching_point or case.trap:
        return _saying(retell(case.teaching_point, case.trap)) + tips
    signs = notes.on_findings(talk, case.findings, "signs") or _saying(say("review areas"))
    return _saying(say("habit")) + (tips or signs)


def _difficulty(talk: Talk) -> Discussed:
    case = talk.case
    return _saying(say(f"grade: {case.grade or 'unknown'}"), *([retell(case.trap)] if case.trap else []))


def _handover(talk: Talk) -> Discussed:
    case = talk.case
    if case.report:
        text = f"{case.report.impression} {case.report.action}".strip()
    elif case.key:
        action = feedback.ACTIONS[finding_of(min(case.findings, key=urgency_rank)).urgency]
        text = f"The film shows {listed(entry.words for entry in case.key)}. {action}"
    else:
        text = "The chest film is normal."
    return _saying(say("handover", text=f"{case.history.rstrip('.')}. {text}".lstrip(". ")))


def _plainly(talk: Talk) -> Discussed:
    """For a patient, or for a learner who is lost in the words."""
    case = talk.case
    if not (talk.named or case.key):
        return _saying(say("plainly normal"))
    opening = say("for a patient") if talk.aim == "plain" else say("simply", key=listed(e.words for e in case.key))
    plain = notes.on_findings(talk, talk.gravest or talk.named, "plain")
    return _saying(opening) + plain + notes.on_the_question(talk)


REPLIES: dict[Aim, Callable[[Talk], Discussed | None]] = {
    "errors": _errors,
    "verdict": _verdict,
    "lesson": _lesson,
    "difficulty": _difficulty,
    "report": lambda talk: _saying(in_full(feedback.model_report(talk.case, talk.marked.turn.facts))),
    "handover": _handover,
    "plain": _plainly,
    "simpler": _plainly,
}
