"""Decides what a turn is: an answer, a question, a reply to the tutor, being stuck, or a request. It has no key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from tools.teaching.parsing.aims import OF_THE_EXERCISE, SOCIAL, Aim
from tools.teaching.parsing.answer import LearnerAnswer, findings_in, read_answer
from tools.teaching.parsing.clauses import Clause, clauses_of
from tools.teaching.schema import Submission, TurnKind, TutorRequest
from tools.text.places import side_in
from tools.text.sentences import sentences
from tools.text.spelling import any_of, normalise

SURE_ENOUGH_TO_ACT = 0.6  # where a mistake would cost the learner a miss, or lose their answer
SURE_BESIDE_A_QUESTION = 0.85  # for a remark to get a reply of its own
SURE_OF_A_REPLY = 0.5  # for what comes before a question to be more than its preamble
MOST_ASKS = 3
MOST_VERDICT_WORDS = 3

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
# These are no reply to the tutor's question, unless they hold its answer.
_SELDOM_REPLIES = {*SOCIAL, *OF_THE_EXERCISE, "show", "report", "lesson", "errors", "my_box", "why_not", "others"} - {
    "agree",
    "normal",
}
_SMALL_TALK = {*SOCIAL, "withdraw"} - {"discouraged", "off_topic"}
# What the mark of a box and its name has answered.
_ANSWERED_BY_A_MARK = {*_REQUESTS, *SOCIAL, "check", "what", "stuck", "normal", "statement", "my_box", "nothing_seen"}
_CANNOT_SEE_IT = any_of(r"(?:can'?t|cannot|don'?t) (?:\w+ )?see (?:it|anything|what)")
_ANOTHER = re.compile(r"\W*(?:\w+\W+)?(?:give me )?(?:another(?: one)?|(?:one )?more|again)(?:\W+(?:please|pls))?\W*")
_OWN_BOX = any_of(r"i (?:boxed|marked|circled|drew|picked)|my (?:\w+ ){0,2}box")
_MAY_MEAN_A_BOX = ("what", "is_it", "patient", "structure", "general", "signs", "device", "prior", "outlook")
_YES = re.compile(r"\W*(?:ok\W+)?(?:yes|yeah|yep|go ahead|go on|please do)\b(?:\W+\w+){0,7}\W*$")
_DISMAYED = any_of(r"awful|terrible|horrible|a mess")
_OF_MARKS = any_of(r"marks|credit|points off|my score|a fail")
_OF_POSITION = any_of(r"position|sitting|placed?|tip|ends?")
_OBJECTS = any_of(r"but|no|not|don'?t|wait|actually|first|later|instead")
# An impression that only refers to the findings.
_AS_ABOVE = re.compile(r"\W*(?:(?:same |findings )?(?:as|see)(?: \w+){0,2} (?:above|findings|described)|ditto)\W*")
_A_DEVICE = any_of(
    r"line (?:from|coming|going)|tub(?:e|ing)|wires?|catheter|picc|port|trachy|tracheostomy|drains?|hickman"
)
_WISHES = any_of(r"want|wanna|give|gimme|show|need|like|next|another|example|compare|please|pls")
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
    just_asked: bool = True  # that question was in the tutor's last reply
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
    clauses = [_in_context(each, submission.text, setting.over) for each in clauses_of(submission.text)]
    if setting.offer and _agrees(clauses):
        return hear(Submission(text=setting.offer), replace(setting, offer=""))
    answer = _stated(submission, clauses)
    if answer.normal and setting.may_call_normal and _only_muses(clauses):
        return _as_talk(replace(answer, normal=False), clauses, replace(setting, may_call_normal=False))
    if _commits(answer, clauses, setting):
        return _as_an_answer(answer, clauses)
    return _as_talk(answer, clauses, setting)


def is_answer(submission: Submission, report: bool = False) -> bool:
    """Whether it commits to a reading, so that a question or a bare box doesn't spend an exam's one answer."""
    if report and _AS_ABOVE.fullmatch(submission.text.lower()):
        return True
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
    if (
        setting.boxes_already_missed
        and not answer.normal
        and any(each.asks or each.aim in _REQUESTS for each in clauses)
    ):
        return False  # the old box would only miss again
    talk = [each for each in clauses if each.aim not in ("statement", "normal", "dispute", "withdraw")]
    if setting.name_awaited:
        talk = [each for each in talk if each.open_question]
    elif setting.question_pending and not setting.boxes_to_mark:
        return False
    if answer.normal and not any(each.asks or _WISHES.search(each.words) for each in clauses):
        return True  # the read-back shows it as a call of normal
    # "I'm scared of missing a pneumothorax" names one, and claims nothing.
    return len(talk) < len(clauses) or any(each.probability < SURE_ENOUGH_TO_ACT and not each.asks for each in talk)


def _as_an_answer(answer: LearnerAnswer, clauses: Sequence[Clause]) -> Utterance:
    """The mark is the reply to "is that right?". Nothing that comes with an answer ends the case."""
    wanted = [each for each in clauses if each.asks or each.probability == 1]
    request = next((_REQUESTS[each.aim] for each in wanted if each.aim in _REQUESTS and each.aim != "reveal"), None)
    claimed = [claim.span[0] for claim in (*answer.claims, *answer.guesses) if claim.span]
    asks = [each for each in clauses if each.asks and each.aim not in _ANSWERED_BY_A_MARK]
    asks = [
        each for each in asks if each.open_question or not any(each.span[0] <= at < each.span[1] for at in claimed)
    ]
    return Utterance("answer", answer, tuple(asks[:MOST_ASKS]), request)


def _as_talk(answer: LearnerAnswer, clauses: Sequence[Clause], setting: Setting) -> Utterance:
    aims = {each.aim for each in clauses}
    asks = _worth_a_reply(clauses)
    if request := next((request for aim, request in _REQUESTS.items() if aim in aims), None):
        asks = tuple(each for each in asks if (each.asks and each.aim != "what") or each.aim == "discouraged")
        return Utterance("request", answer, asks, request)
    if setting.fresh_boxes and _submits_the_box(answer, clauses):
        return _as_an_answer(answer, clauses)
    if setting.may_call_normal and any(_calls_normal(each) for each in clauses):
        return Utterance("answer", replace(answer, normal=True))
    described = bool(answer.traits or answer.denials or answer.device) and (
        "statement" in aims or (setting.name_awaited and aims.isdisjoint((*SOCIAL, *OF_THE_EXERCISE)))
    )
    described = described and (setting.name_awaited or not (setting.boxes_already_missed and answer.device))
    replying = _replying(clauses) if setting.question_pending else []
    if not setting.just_asked and any(each.asks and each not in replying for each in clauses):
        replying = []  # the talk has moved on from the tutor's question
    reply = " ".join(each.words for each in replying)
    if reply and "stuck" in aims and replying[-1].asks:  # "no idea. is it the fluid?"
        return Utterance("stuck", answer, tuple(each for each in asks if each not in replying), reply=reply)
    if "stuck" in aims and reply and not any(each.asks for each in asks):
        return Utterance("stuck", answer, reply=reply)
    if "stuck" in aims and not (described or any(each.asks for each in asks)):
        if setting.over and not setting.question_pending:
            return Utterance("question", answer, asks or tuple(each for each in clauses if each.aim == "stuck")[:1])
        return Utterance("stuck", answer, asks, reply=reply)
    only_a_preamble = any(each.asks for each in asks) and not any(
        each.aim == "statement" and each.probability >= SURE_OF_A_REPLY for each in replying
    )
    if reply and not only_a_preamble and not any(map(_is_other_talk, replying)):
        return Utterance("reply", answer, asks, reply=reply)
    if described and not setting.over and not any(each.asks for each in asks):
        return Utterance("answer", answer)
    if asks:
        kind: TurnKind = "remark" if all(each.aim in SOCIAL for each in asks) else "question"
        return Utterance(kind, answer, asks, reply=reply)
    if setting.over or (clauses and setting.boxes_already_missed):
        longest = sorted(clauses, key=lambda each: len(each.words))[-1:]
        return Utterance("remark", answer, tuple(replace(each, aim="statement") for each in longest))
    return Utterance("answer", answer)


def _only_muses(clauses: Sequence[Clause]) -> bool:
    """ "The lungs look clean, where should I check?" isn't yet a call of normal, and a wrong one would cost."""
    return any(each.open_question or _DISMAYED.search(each.words) for each in clauses)


def _agrees(clauses: Sequence[Clause]) -> bool:
    """A yes, with nothing after it that asks or names something else."""
    if not clauses or any(each.asks or findings_in(each.words) or _OBJECTS.search(each.words) for each in clauses):
        return False
    return bool(_YES.match(clauses[0].words)) or [each.aim for each in clauses] == ["agree"]


def _is_other_talk(clause: Clause) -> bool:
    return clause.aim in _SELDOM_REPLIES and clause.probability >= SURE_ENOUGH_TO_ACT


def _in_context(clause: Clause, text: str, over: bool) -> Clause:
    aim = (_ONCE_OVER if over else _WHILE_OPEN).get(clause.aim, clause.aim)
    lead = sentences(text[: clause.span[1]].lower())[-1:]
    sure = max(clause.probability, SURE_ENOUGH_TO_ACT)
    is_bare = len(clause.words.split()) <= MOST_VERDICT_WORDS and not (clause.asks or _WISHES.search(clause.words))
    if aim == "normal_film" and is_bare and not over:  # "normal film" is a verdict, and asks to see none
        return replace(clause, aim="normal", probability=sure)
    if over and clause.asks and _OF_MARKS.search(clause.words):
        return replace(clause, aim="errors", probability=sure)
    if (
        clause.asks
        and aim in ("quality", "outlook")
        and _OF_POSITION.search(clause.words)
        and _A_DEVICE.search(text.lower())
    ):
        return replace(clause, aim="device", probability=sure)
    if aim == "dispute" and not clause.asks and clause.probability < SURE_ENOUGH_TO_ACT:
        return replace(clause, aim="statement")
    if over and aim in ("what", "outlook") and clause.asks and clause.probability < SURE_ENOUGH_TO_ACT:
        aim = "structure"
    if over and clause.asks and aim in _MAY_MEAN_A_BOX and _OWN_BOX.search(" ".join(lead)):
        return replace(clause, aim="my_box", probability=sure)
    if (
        over
        and aim == "similar"
        and re.search(r"\b(?:compare|real|beside|next to)\b", clause.words)
        and findings_in(clause.words)
    ):
        return replace(clause, aim="why_not")  # which sets a film of that finding beside this one
    if over and aim in ("what", "place", "errors", "prior") and _A_DEVICE.search(" ".join(lead)):
        return replace(clause, aim="device", probability=sure)
    return replace(clause, aim=aim)


def _replying(clauses: Sequence[Clause]) -> list[Clause]:
    """What comes before any question of the learner's own, or else a first question that may be a doubtful reply."""
    if any(each.aim in _REQUESTS or _CANNOT_SEE_IT.search(each.words) for each in clauses):
        return []
    told = list(takewhile(lambda each: not each.asks, clauses))
    idle = all(
        each.aim in ("stuck", "complaint", "thinking") and each.probability >= SURE_BESIDE_A_QUESTION for each in told
    )
    if not idle or len(told) == len(clauses):
        return told
    return [*told, clauses[len(told)]] if not clauses[len(told)].open_question else []


def _worth_a_reply(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """Small talk gets a reply only when it is all that was said, and a statement gives way to a question."""
    talk = [each for each in clauses if each.aim not in (*_REQUESTS, "stuck", "statement")]
    weighty = [each for each in talk if each.aim not in _SMALL_TALK]
    thanks = [each for each in talk if each.aim == "thanks" or re.search(r"\bthank(?:s| you)\b", each.words)]
    if thanks and not any(each.asks or each.probability >= SURE_ENOUGH_TO_ACT for each in weighty):
        return (
            (replace(thanks[-1], aim="thanks"),)
            if not any(each.aim in ("stuck", *_REQUESTS) for each in clauses)
            else ()
        )
    if any(each.asks for each in weighty):
        beside = ("discouraged", "show", "dispute", "my_box")
        weighty = [
            each
            for each in weighty
            if each.asks or (each.aim in beside and each.probability >= SURE_BESIDE_A_QUESTION)
        ]
    elif len(weighty) > 1:
        surest = max(each.probability for each in weighty)
        weighty = [each for each in weighty if each.probability >= min(surest, SURE_BESIDE_A_QUESTION)]
    if not weighty and (len(talk) == len(clauses) or any(each.aim == "complaint" for each in talk)):
        return tuple(sorted(talk, key=lambda each: each.aim == "complaint")[-1:])
    return tuple(weighty[:MOST_ASKS])


def _submits_the_box(answer: LearnerAnswer, clauses: Sequence[Clause]) -> bool:
    """A box that is only a draft stays one while the learner asks something else."""

    def points(clause: Clause) -> bool:
        if clause.aim in ("statement", "check") or (clause.closed_question and re.search(r"\babout\b", clause.words)):
            return True
        if clause.aim == "stuck":
            return bool(_POINTS.search(clause.words))
        if clause.aim in ("structure", "device"):
            return not clause.open_question
        return not clause.asks and clause.probability < SURE_ENOUGH_TO_ACT

    return not clauses or bool(answer.traits or answer.device) or any(map(points, clauses))


def _calls_normal(clause: Clause) -> bool:
    return clause.aim == "normal" and clause.probability >= SURE_ENOUGH_TO_ACT and "?" not in clause.words
