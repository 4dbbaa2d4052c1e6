"""Small talk, and talk about the exercise. While the case is open, it says only what the learner has been told."""

from collections.abc import Callable

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.talk import boxes
from agents.tutor.talk.topic import Talk
from tools.findings.bundled import BOXED
from tools.findings.vocabulary import name_of
from tools.reporting.wording import names
from tools.teaching.parsing.aims import Aim
from tools.text.sentences import sentences
from tools.text.spelling import any_of

OFFER_HINT, OFFER_REVEAL = say("hint offer", yes_means="hint"), say("reveal question", yes_means="reveal")
# The part of the manual that a question's words call for. The first that matches serves.
_MANUAL = {
    "viewer": {
        "overlays": any_of(r"hid\w+|overlays?|outline|off"),
        "ruler": any_of(r"ruler|measur\w+"),
        "window": any_of(r"bright\w*|dark\w*|contrast|invert|window\w*"),
        "boxes": any_of(r"box\w*|undo|delete|drag|draw"),
        "zoom": any_of(r"\w+"),
    },
    "scoring": {
        "record": any_of(r"teacher|tutor|supervisor|educator|anyone|grade|record\w*|see (?:this|my)"),
        "mastery": any_of(r"mastery|bars?|percent\w*|confiden\w+"),
        "marks": any_of(r"\w+"),
    },
    "task": {
        "normal": any_of(r"normal|always|nothing"),
        "devices": any_of(r"lines?|tubes?|devices?"),
        "boxes": any_of(r"precise|exact|tight|snug|whole|everywhere|both|two|more than one|how big"),
        "names": any_of(r"spell\w*|abbreviat\w+|specific|side|description|words?"),
        "reveal": any_of(r"reveal"),
    },
}
_OF_A_BOX = any_of(r"box\w*|drew|marked|circled|close enough|there")
_LEAVING = any_of(
    r"bye|goodbye|tomorrow|for today|for tonight|good ?night|gotta go|got to go|bed|(?:me|i'?m) done|off now"
)
_OF_LEVEL = any_of(r"eas\w+|hard\w*|simple\w*")


def answer(talk: Talk) -> Discussed | None:
    """None for what is about the film or about medicine."""
    reply = _REPLIES.get(talk.aim)
    return reply(talk) if reply else None


def _saying(*remarks: Remark) -> Discussed:
    return Discussed(remarks)


def _next_move(talk: Talk) -> Remark:
    state = talk.marked.state
    if state.pending:
        return say("question stands")
    if state.outcome:
        return say("courtesy after")
    return say("name stands" if any(known.awaits_name for known in state.lesions) else "courtesy")


def _thanks(talk: Talk) -> Discussed:
    return _saying(say("goodbye")) if _LEAVING.search(talk.words) else _saying(say("acknowledged"), _next_move(talk))


def _aside(talk: Talk) -> Discussed:
    """One that opens the case, such as "I've never read one of these", is met with what to do."""
    if talk.marked.turn.earlier or _LEAVING.search(talk.words):
        return _thanks(talk)
    return _task(talk)


def _discouraged(talk: Talk) -> Discussed:
    if len(talk.marked.asks) > 1 or talk.marked.heard.said.kind in ("request", "stuck"):
        return _saying(say("encouraged"))
    if talk.over:
        return _saying(say("encouraged"), say("one thing to keep", yes_means="what is the take home?"))
    return Discussed((say("encouraged"),), done=(OFFER_HINT,))


def _manual(talk: Talk) -> Discussed | None:
    aim = talk.aim
    part = next((part for part, words in _MANUAL[aim].items() if words.search(talk.words)), None)
    return _saying(say(f"{aim}: {part}")) if part else None


def _task(talk: Talk) -> Discussed:
    state = talk.marked.state
    if state.options.report and not state.outcome:
        return _saying(say("task: report"))
    if state.outcome:
        return _saying(say("case is over")) if len(talk.marked.asks) == 1 else Discussed()
    if talk.aim == "task" and (particular := _manual(talk)):
        return particular
    return _saying(say("task: name" if any(known.awaits_name for known in state.lesions) else "task"))


def _tutor(talk: Talk) -> Discussed:
    invented = [say("history invented")] if talk.case.history_invented and "history" in talk.words else []
    return _saying(*invented, say("who"), retell(talk.case.labelled_by) if talk.over else say("credit later"))


def _question(talk: Talk) -> Discussed:
    pending, earlier = talk.marked.state.pending, talk.marked.turn.earlier
    if pending:
        return _saying(say(f"explain: {pending.subject}", ask=pending.ask), say("reply offer"))
    if talk.over:
        return _saying(say("which part"))
    if earlier and earlier[-1].hint:
        return Discussed((say("explain: hint"),), done=(OFFER_HINT,))
    return _task(talk)


def _recap(talk: Talk) -> Discussed:
    turn, state = talk.marked.turn, talk.marked.state
    hints = [reply.hint.partition(": ")[2].rstrip(".") for reply in turn.earlier if reply.hint]
    hinted = say("hints so far", hints="; then, ".join(hints)) if hints else say("no hints so far")
    if any_of(r"hints?|clues?").search(talk.words):
        return Discussed(done=(hinted,))
    if state.pending and (asked := next((each.prompt for each in reversed(turn.earlier) if each.prompt), None)):
        return _saying(say("asked again", ask=asked.text))
    settled = [known.named_as for known in state.lesions if known.named_as]
    tried = [name for name in state.ever_stated if name not in settled]
    remarks = [say("found so far", names=names(settled))] if settled else []
    remarks += [say("boxes so far", places=boxes.places(talk))] if talk.missed_boxes else []
    remarks += [say("names so far", names=names(tried))] if tried else []
    return Discussed((*remarks, _next_move(talk)), done=(hinted,))


def _options(talk: Talk) -> Discussed:
    return Discussed((say("options", names=names(sorted(BOXED, key=name_of))),), done=(OFFER_HINT,))


def _progress(talk: Talk) -> Discussed:
    state = talk.marked.state
    if state.outcome:
        return _saying(say("that was all"))
    if state.options.report or any(known.awaits_name for known in state.lesions):
        return _saying(say("task: report" if state.options.report else "progress: name first"))
    return _saying(say("progress more" if talk.marked.turn.accepted_boxes else "progress unknown"))


def _nothing_seen(talk: Talk) -> Discussed:
    if talk.marked.turn.accepted_boxes or talk.marked.state.options.report or talk.over:
        return _progress(talk)
    return Discussed(done=(say("nothing seen", yes_means="No abnormality"),))


def _dispute(talk: Talk) -> Discussed:
    state = talk.marked.state
    if not state.outcome:
        of_a_box = [say("box must fit")] if state.gate_misses and _OF_A_BOX.search(talk.words) else []
        return _saying(*of_a_box, say("dispute later"))
    if talk.missed_boxes and _OF_A_BOX.search(talk.words):
        evidence = boxes.what_was_boxed(talk)
    else:
        evidence = _saying(retell(talk.case.description)) if talk.case.description else Discussed()
    return evidence + _saying(say("dispute", labelled_by=" ".join(sentences(talk.case.labelled_by)[:1])))


def _next_case(talk: Talk) -> Discussed:
    level = [say("level follows")] if _OF_LEVEL.search(talk.words) else []
    return _saying(say("next case" if talk.over else "next case later"), *level)


def _normal_film(talk: Talk) -> Discussed:
    if not talk.over:
        return _saying(say("normal film later"))
    # A sample comes first, so that no tutor case is spent on it.
    case, others = talk.case, (*talk.shelf.samples(), *talk.shelf.tutor_cases())
    normals = [other for other in others if other.normal and other.patient != case.patient]
    if not normals:
        return _saying(say("no normal film"))
    alike = next((other for other in normals if other.view == case.view), normals[0])
    return Discussed(done=(say("normal film beside"),), beside=alike.id)


_REPLIES: dict[Aim, Callable[[Talk], Discussed | None]] = {
    "thanks": _thanks,
    "agree": _thanks,
    "aside": _aside,
    "greeting": lambda talk: _saying(say("greeting")) + _task(talk),
    "thinking": lambda _: _saying(say("take your time")),
    "discouraged": _discouraged,
    "off_topic": lambda talk: _saying(say("off topic"), _next_move(talk)),
    "complaint": lambda talk: _saying(say("sorry"), *([say("ask it short")] if len(talk.marked.asks) == 1 else [])),
    "quiz": lambda talk: _saying(say("quiz" if talk.over else "quiz later")),
    "withdraw": lambda _: _saying(say("withdrawn")),
    "task": _task,
    "viewer": _manual,
    "scoring": _manual,
    "tutor": _tutor,
    "question": _question,
    "recap": _recap,
    "options": _options,
    "progress": _progress,
    "nothing_seen": _nothing_seen,
    "normal": _nothing_seen,
    "dispute": _dispute,
    "next_case": _next_case,
    "normal_film": _normal_film,
}
