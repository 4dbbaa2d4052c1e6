"""Decides what a turn is: an answer, a question, a reply to the tutor, being stuck, or a request. It has no key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tools.teaching.parsing.aims import OF_THE_EXERCISE, SOCIAL, Aim
from tools.teaching.parsing.answer import LearnerAnswer, read_answer
from tools.teaching.parsing.clauses import Clause, clauses_of
from tools.teaching.schema import Submission, TurnKind, TutorRequest
from tools.text.places import side_in
from tools.text.spelling import any_of, normalise

SURE_ENOUGH_TO_ACT = 0.6  # where a mistake would cost the learner a miss, or lose their answer
MOST_ASKS = 3

_REQUESTS: dict[Aim, TutorRequest] = {"hint": "hint", "similar": "similar", "method": "reasoning", "reveal": "reveal"}
# What the same words mean once the key is on the film, and while it isn't.
_ONCE_OVER: dict[Aim, Aim] = {
    "progress": "others",
    "nothing_seen": "show",
    "hint": "show",
    "reveal": "what",
    "check": "errors",
    "normal": "dispute",
    "options": "differential",
    "withdraw": "thanks",
}
_WHILE_OPEN: dict[Aim, Aim] = {"show": "stuck", "others": "progress", "errors": "check"}
# These are no reply to the tutor's question, whatever words they hold.
_NEVER_REPLIES = {*_REQUESTS, *OF_THE_EXERCISE, "show", "discouraged"} - {"normal", "progress", "dispute"}
# And these are one only if they hold its answer.
_SELDOM_REPLIES = {
    *SOCIAL,
    "dispute",
    "report",
    "lesson",
    "errors",
    "my_box",
    "why_not",
    "others",
    "difficulty",
    "what",
}
_SMALL_TALK = {*SOCIAL, "withdraw"} - {"discouraged", "off_topic"}
_ANOTHER = re.compile(r"\W*(?:\w+\W+)?(?:give me )?(?:another(?: one)?|(?:one )?more|again)(?:\W+(?:please|pls))?\W*")
_POINTS = any_of(r"this|here|that|box\w*|called|name|word")


@dataclass(frozen=True)
class Utterance:
    kind: TurnKind
    answer: LearnerAnswer = field(default_factory=LearnerAnswer)  # what was stated, outside any question
    asks: tuple[Clause, ...] = ()  # what calls for words, and not for a mark; it may come with an answer
    request: TutorRequest | None = None
    reply: str = ""  # the words that may answer the tutor's question


@dataclass(frozen=True)
class Setting:
    """What the learner already knows of where the conversation stands."""

    boxes_to_mark: bool = False
    boxes_already_missed: bool = False  # so only a new name, or a bare resend, is another answer
    name_awaited: bool = False  # a box is accepted, and not yet named
    question_pending: bool = False
    over: bool = False
    report: bool = False
    hinted_last: bool = False  # so "another" asks for a hint
    offer: str = ""  # the words that a bare yes stands for
    may_call_normal: bool = False  # in words that the read-back doesn't show as one

    @property
    def fresh_boxes(self) -> bool:
        return self.boxes_to_mark and not self.boxes_already_missed


def hear(submission: Submission, setting: Setting) -> Utterance:
    if submission.request == "normal" and not setting.over:
        return Utterance("answer", LearnerAnswer(normal=True))
    if submission.request:
        return Utterance("request", request=submission.request)
    if setting.hinted_last and _ANOTHER.fullmatch(submission.text.lower()):
        return Utterance("request", request="hint")
    meanings = _ONCE_OVER if setting.over else _WHILE_OPEN
    clauses = [replace(each, aim=meanings.get(each.aim, each.aim)) for each in clauses_of(submission.text)]
    if setting.offer and [each.aim for each in clauses] == ["agree"]:
        return hear(Submission(text=setting.offer), replace(setting, offer=""))
    answer = _stated(submission, clauses)
    if _commits(answer, clauses, setting):
        return _as_an_answer(answer, clauses)
    return _as_talk(answer, clauses, setting)


def is_answer(submission: Submission, report: bool = False) -> bool:
    """Whether it commits to a reading, so that a question or a bare box doesn't spend an exam's one answer."""
    heard = hear(submission, Setting(boxes_to_mark=bool(submission.boxes), report=report))
    if heard.kind != "answer" or (submission.text and all(each.asks for each in clauses_of(submission.text))):
        return heard.kind == "answer" and heard.answer.names_something
    if report:
        return bool(submission.text.strip()) or heard.answer.normal
    return heard.answer.normal or bool(submission.boxes and submission.text.strip())


def _stated(submission: Submission, clauses: Sequence[Clause]) -> LearnerAnswer:
    """Without the descriptions and the sides that are only in a question."""
    answer, told = read_answer(submission.text, submission.corrections), [each for each in clauses if not each.asks]
    traits = {
        trait: span
        for trait, span in answer.traits.items()
        if any(a <= span[0] < b for a, b in (c.span for c in told))
    }
    return replace(answer, traits=traits, side=answer.side and side_in(normalise(" ".join(c.words for c in told))))


def _commits(answer: LearnerAnswer, clauses: Sequence[Clause], setting: Setting) -> bool:
    if setting.over or not (answer.names_something or answer.normal or (setting.report and answer.abnormalities)):
        return False
    if setting.fresh_boxes or setting.report:
        return True
    talk = [each for each in clauses if each.aim not in ("statement", "normal", "dispute", "withdraw")]
    if setting.name_awaited:
        talk = [each for each in talk if each.open_question]
    elif setting.question_pending and not setting.boxes_to_mark:
        return False
    # "I'm scared of missing a pneumothorax" names one, and claims nothing.
    return len(talk) < len(clauses) or any(each.probability < SURE_ENOUGH_TO_ACT and not each.asks for each in talk)


def _as_an_answer(answer: LearnerAnswer, clauses: Sequence[Clause]) -> Utterance:
    """The mark is the reply to "is that right?". Nothing that comes with an answer ends the case."""
    wanted = [each for each in clauses if each.asks or each.probability == 1]
    request = next((_REQUESTS[each.aim] for each in wanted if each.aim in _REQUESTS and each.aim != "reveal"), None)
    answered = {*_REQUESTS, *SOCIAL, "check", "what", "stuck", "normal", "statement"}
    asks = [each for each in clauses if each.asks and each.aim not in answered]
    return Utterance("answer", answer, tuple(asks[:MOST_ASKS]), request)


def _as_talk(answer: LearnerAnswer, clauses: Sequence[Clause], setting: Setting) -> Utterance:
    aims = {each.aim for each in clauses}
    asks = _worth_a_reply(clauses)
    if request := next((request for aim, request in _REQUESTS.items() if aim in aims), None):
        return Utterance("request", answer, tuple(each for each in asks if each.aim != "what"), request)
    if setting.fresh_boxes and _submits_the_box(answer, clauses):
        return _as_an_answer(answer, clauses)
    if setting.may_call_normal and any(_calls_normal(each) for each in clauses):
        return Utterance("answer", replace(answer, normal=True))
    described = bool(answer.traits or answer.denials or answer.device) and (
        "statement" in aims or (setting.name_awaited and aims.isdisjoint((*SOCIAL, *OF_THE_EXERCISE)))
    )
    reply = " ".join(each.words for each in clauses if not each.open_question and each.aim not in _NEVER_REPLIES)
    reply = reply if setting.question_pending else ""
    if "stuck" in aims and not (described or any(each.asks for each in asks)):
        if setting.over and not setting.question_pending:
            return Utterance("question", answer, asks or tuple(each for each in clauses if each.aim == "stuck")[:1])
        return Utterance("stuck", answer, asks, reply=reply)
    if reply and not any(each.asks or each.aim in (*_NEVER_REPLIES, *_SELDOM_REPLIES) for each in asks):
        return Utterance("reply", answer, asks, reply=reply)
    if described and not setting.over and not any(each.asks for each in asks):
        return Utterance("answer", answer)
    if asks:
        kind: TurnKind = "remark" if all(each.aim in SOCIAL for each in asks) else "question"
        return Utterance(kind, answer, asks, reply=reply)
    if setting.over or (clauses and setting.boxes_already_missed):
        return Utterance("remark", answer, tuple(clauses[-1:]))
    return Utterance("answer", answer)


def _worth_a_reply(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """Small talk gets a reply only when it is all that was said, and a statement gives way to a question."""
    talk = [each for each in clauses if each.aim not in (*_REQUESTS, "stuck", "statement")]
    weighty = [each for each in talk if each.aim not in _SMALL_TALK]
    if any(each.asks for each in weighty):
        weighty = [each for each in weighty if each.asks or each.probability >= SURE_ENOUGH_TO_ACT]
    if not weighty and len(talk) == len(clauses):
        return tuple(talk[-1:])
    return tuple(weighty[:MOST_ASKS])


def _submits_the_box(answer: LearnerAnswer, clauses: Sequence[Clause]) -> bool:
    """A box that is only a draft stays one while the learner asks something else."""

    def points(clause: Clause) -> bool:
        if clause.aim in ("statement", "check") or (clause.closed_question and re.search(r"\babout\b", clause.words)):
            return True
        if clause.aim == "stuck":
            return bool(_POINTS.search(clause.words))
        return not clause.asks and (clause.probability < SURE_ENOUGH_TO_ACT or clause.aim in ("structure", "device"))

    return not clauses or bool(answer.traits) or any(map(points, clauses))


def _calls_normal(clause: Clause) -> bool:
    return clause.aim == "normal" and clause.probability >= SURE_ENOUGH_TO_ACT and "?" not in clause.words
