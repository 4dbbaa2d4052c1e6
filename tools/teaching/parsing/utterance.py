"""Decides what a turn is: an answer, a question, a reply to the tutor, being stuck, or a request. It has no key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from tools.teaching.parsing.aims import OF_THE_EXERCISE, SOCIAL, Aim
from tools.teaching.parsing.answer import LearnerAnswer, findings_in, read_answer
from tools.teaching.parsing.clauses import LONGEST_DOUBT, Clause, clauses_of
from tools.teaching.schema import Submission, TurnKind, TutorRequest
from tools.teaching.subjects import subjects_in
from tools.text.places import side_in
from tools.text.spelling import any_of, normalise

SURE_ENOUGH_TO_ACT = 0.6  # where a mistake would cost the learner a miss, or lose their answer
SURE_BESIDE_A_QUESTION = 0.85  # for a remark to get a reply of its own
SURE_OF_A_FEELING = 0.93  # comfort that isn't wanted is patronising
MOST_ASKS = 3
MOST_VERDICT_WORDS = 3

_REQUESTS: dict[Aim, TutorRequest] = {"hint": "hint", "similar": "similar", "method": "reasoning", "reveal": "reveal"}
# What the same words mean once the key is on the film, and while it isn't.
_ONCE_OVER: dict[Aim, Aim] = {
    "progress": "others",
    "nothing_seen": "show",
    "hint": "show",
    "reveal": "what",
    "check": "my_box",
    "normal": "dispute",
    "options": "differential",
    "withdraw": "thanks",
}
_WHILE_OPEN: dict[Aim, Aim] = {
    "show": "stuck",
    "others": "progress",
    "errors": "check",
    "verdict": "check",
    "simpler": "question",
}
# To be wrongly taken for one of these would rankle.
_ONLY_IF_SURE: tuple[Aim, ...] = ("similar", "discouraged", "dispute", "off_topic", "complaint", "next_case", "tutor")
# These are no reply to the tutor's question, unless they hold its answer.
_SELDOM_REPLIES = {*SOCIAL, *OF_THE_EXERCISE, "show", "report", "lesson", "errors", "my_box", "why_not", "others"} - {
    "agree",
    "normal",
    "dispute",
}
_SMALL_TALK = {*SOCIAL, "withdraw"} - {"discouraged", "off_topic"}
# What the mark of a box and its name has answered.
_ANSWERED_BY_A_MARK = {
    *_REQUESTS,
    *SOCIAL,
    "check",
    "what",
    "stuck",
    "normal",
    "statement",
    "my_box",
    "nothing_seen",
    "question",
    "progress",
    "task",
}
_ANOTHER = re.compile(r"\W*(?:\w+\W+)?(?:give me )?(?:another(?: one)?|(?:one )?more|again)(?:\W+(?:please|pls))?\W*")
_YES = re.compile(r"\W*(?:(?:ok|erm?|um+|oh|ah|hm+|well)\W+)*(?:yes|yeah|yep|go ahead|go on|please do)\b")
_DISMAYED = any_of(r"awful|terrible|horrible|a mess")
_WANTS_A_NORMAL = any_of(r"(?:i )?(?:show|give me|want(?! to (?:say|call))|next) (?:\w+ ){0,4}normal")
_TO_A_COLLEAGUE = any_of(
    r"sbar|hand(?: it)? ?over|(?:tell|say to) (?:the|my) (?:doc\w*|reg\w*|consultant|senior|team)"
)
_SEEMS_NORMAL = any_of(r"(?:it'?s|it|all|otherwise|rest) (?:\w+ )?(?:normal|alright|fine|clear)|nothing else")
_SAYS_NORMAL = any_of(r"normal|unremarkable")
# These state nothing: one of the tutor's own options, a tag, what is taken back, the history, a worry, the
# "right" of "right on the dome", and the disbelief in "it can't be a mass, can it?".
_NOT_STATED = re.compile(
    r"space around the lung|(?<=\w)[ ,]+isn'?t it\b(?=\W*(?:$|[.?!]))"
    r"|\bi (?:never|did ?n[o']?t|was ?n[o']?t) (?:said|say\w*|noting|mean\w*|ask\w*|call\w*)\b[^,.!?]*"
    r"|\b(?:scrap|scratch|forget) (?:the )?\w+|\bs?he(?:'?s got| has| had) (?:known )?cancer|\bwhich cancer"
    r"|\bi'?d worry about \w+|\b(?:can'?t|couldn'?t) be(?= [^.?!]{1,30}\b(?:can|could) it\b)"
    r"|(?<!the )(?<!his )(?<!her )(?<!on )\bright(?= (?:on|above|next to|t?here|behind|under|at|by|over|against)\b)"
    r"|(?<=\w)[ ,]+(?:can|could) it\b(?=\W*(?:$|[,.?!]))",
    re.IGNORECASE,
)
# Once the case is over, these words say what is wanted more surely than the tagger does.
_PLAINLY_ASKED: dict[Aim, re.Pattern[str]] = {
    "others": any_of(r"(?:what|anything) else (?:\w+ ){0,3}miss(?:ed)?|(?:there|any) other findings"),
    "handover": any_of(r"sum (?:this|it|the case)(?: one)? up|(?:me|us) (?:an?|the) (?:\w+ )?(?:summary|impression)"),
}
_OBJECTS = any_of(r"but|no|not|don'?t|wait|actually|first|later|instead")
# An impression that only refers to the findings.
_AS_ABOVE = re.compile(r"\W*(?:(?:same |findings )?(?:as|see)(?: \w+){0,2} (?:above|findings|described)|ditto)\W*")
_BESIDE = any_of(r"compare|real|beside|next to")
_SIMPLY = any_of(r"simpl\w+|plain|easy words")
_WISHES = any_of(r"want|wanna|give|gimme|show|need|like|next|another|example|compare|please|pls")
_POINTS = any_of(r"this|here|that|box\w*|called|name|word")


@dataclass(frozen=True)
class Utterance:
    kind: TurnKind
    answer: LearnerAnswer = field(default_factory=LearnerAnswer)  # what was stated, outside any question
    asks: tuple[Clause, ...] = ()  # what calls for words, and not for a mark; it may come with an answer
    request: TutorRequest | None = None
    lead: tuple[Clause, ...] = ()  # what may be a reply to the tutor's question
    clauses: tuple[Clause, ...] = ()  # all of them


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
    clauses = [_in_context(each, setting.over) for each in clauses_of(submission.text)]
    if setting.offer and _agrees(clauses):
        return hear(Submission(text=setting.offer), replace(setting, offer=""))
    answer = _stated(submission, clauses)
    return replace(_taken_as(answer, clauses, setting), clauses=tuple(clauses))


def _taken_as(answer: LearnerAnswer, clauses: Sequence[Clause], setting: Setting) -> Utterance:
    if answer.normal and setting.boxes_already_missed:  # "I've been round it all" describes no box
        answer = replace(answer, traits={})
    gives_up = any(each.aim == "reveal" for each in clauses)
    calls_normal = any(map(_calls_normal, clauses)) or _is_normal_but_for_a_worry(answer, clauses)
    if setting.may_call_normal and calls_normal and not (answer.claims or gives_up):
        return _as_an_answer(answer if answer.normal else LearnerAnswer(normal=True), clauses)
    asks_beside_a_box = setting.name_awaited and any(each.asks for each in clauses)
    wishes = any(each.aim == "normal_film" and _WANTS_A_NORMAL.search(each.words) for each in clauses)
    if answer.normal and (
        gives_up or wishes or asks_beside_a_box or (setting.may_call_normal and _only_muses(clauses))
    ):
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
    """Without descriptions and sides that are only in a question, or reassurance that is about something else."""
    text = submission.text if submission.corrections else _without_talk(submission.text, clauses)
    answer, told = read_answer(text, submission.corrections), [each for each in clauses if not each.asks]
    traits = {
        trait: span
        for trait, span in answer.traits.items()
        if any(a <= span[0] < b for a, b in (c.span for c in told))
    }
    of_devices = (
        [
            each.span
            for each in clauses
            if {subject.kind for subject in subjects_in(each.words)} == {"devices"} or each.aim == "aside"
        ]
        if answer.reassurances
        else []
    )
    reassurances = tuple(each for each in answer.reassurances if not any(a <= each.span[0] < b for a, b in of_devices))
    return replace(
        answer,
        reassurances=reassurances,
        traits=traits,
        side=answer.side and side_in(normalise(" ".join(c.words for c in told))),
    )


def _without_talk(text: str, clauses: Sequence[Clause]) -> str:
    """The same length. "Do we know which cancer?" names no mass."""
    for each in clauses if any(each.aim == "statement" for each in clauses) else ():
        if each.aim == "patient" and each.probability >= SURE_BESIDE_A_QUESTION:
            start, end = each.span
            text = text[:start].ljust(end) + text[end:]
    return _NOT_STATED.sub(lambda said: " " * len(said[0]), text)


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
    if not (setting.name_awaited or setting.boxes_to_mark or answer.normal) and any(each.asks for each in clauses):
        return False  # a first thought from the history, and then a question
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
    wanted = [each for each in clauses if each.asks or each.probability >= SURE_BESIDE_A_QUESTION]
    request = next((_REQUESTS[each.aim] for each in wanted if each.aim in _REQUESTS and each.aim != "reveal"), None)
    claimed = [claim.span[0] for claim in (*answer.claims, *answer.guesses) if claim.span]
    asks = [each for each in clauses if each.asks and each.aim not in _ANSWERED_BY_A_MARK]
    asks = [each for each in asks if not (each.by_its_mark and len(each.words.split()) <= LONGEST_DOUBT)]
    asks = [
        each for each in asks if each.open_question or not any(each.span[0] <= at < each.span[1] for at in claimed)
    ]
    return Utterance("answer", answer, tuple(asks[:MOST_ASKS]), request)


def _as_talk(answer: LearnerAnswer, clauses: Sequence[Clause], setting: Setting) -> Utterance:
    aims = {each.aim for each in clauses}
    asks = _worth_a_reply(clauses)
    if request := next((request for aim, request in _REQUESTS.items() if aim in aims), None):
        asks = tuple(
            each
            for each in asks
            if (each.asks and each.aim != "what")
            or (each.aim == "discouraged" and each.probability >= SURE_OF_A_FEELING)
        )
        return Utterance("request", answer, asks, request)
    if setting.fresh_boxes and _submits_the_box(answer, clauses):
        return _as_an_answer(answer, clauses)
    described = bool(answer.traits or answer.denials or answer.device) and (
        "statement" in aims or (setting.name_awaited and aims.isdisjoint((*SOCIAL, *OF_THE_EXERCISE)))
    )
    described = described and (setting.name_awaited or not (setting.boxes_already_missed and answer.device))
    described = described or (setting.name_awaited and bool(answer.side) and not any(each.asks for each in asks))
    if setting.name_awaited and any(each.closed_question and findings_in(each.words) for each in clauses):
        return _as_an_answer(answer, clauses)  # "it's a tumour, isn't it?", which the assessment offers to take
    lead, questions = _lead(clauses), [each for each in asks if each.asks]
    if "stuck" in aims and not (described or questions):
        if setting.over and not setting.question_pending:
            return Utterance("question", answer, asks or tuple(each for each in clauses if each.aim == "stuck")[:1])
        return Utterance("stuck", answer, asks, lead=lead)
    if setting.question_pending and lead and not asks:
        return Utterance("reply", answer, lead=lead)
    if described and not setting.over and not questions:
        return Utterance("answer", answer)
    if asks:
        kind: TurnKind = "remark" if all(each.aim in SOCIAL for each in asks) else "question"
        return Utterance(kind, answer, asks, lead=lead)
    if setting.over or (clauses and setting.boxes_already_missed):
        longest = sorted(clauses, key=lambda each: (each.aim not in SOCIAL, len(each.words)))[-1:]
        return Utterance("remark", answer, tuple(replace(each, aim="statement") for each in longest))
    return Utterance("answer", answer)


def _is_normal_but_for_a_worry(answer: LearnerAnswer, clauses: Sequence[Clause]) -> bool:
    """As in "it looks normal, but it could be a clot"."""
    worries = set(answer.emergencies.values())
    return answer.calls_normal and bool(worries) and worries <= set(answer.suspected) and not _only_muses(clauses)


def _only_muses(clauses: Sequence[Clause]) -> bool:
    """ "The lungs look clean, where should I check?" isn't yet a call of normal, and a wrong one would cost."""
    if any(map(_calls_normal, clauses)):
        return False
    if any(each.asks for each in clauses) and not any(_SAYS_NORMAL.search(each.words) for each in clauses):
        return True
    return any(
        each.open_question
        or (each.aim in ("hint", "nothing_seen") and not _SAYS_NORMAL.search(each.words))
        or _DISMAYED.search(each.words)
        for each in clauses
    )


def _agrees(clauses: Sequence[Clause]) -> bool:
    """A yes, with nothing after it that asks or names something else."""
    if len(clauses) > 1 and clauses[-1].aim == "agree" and _YES.match(clauses[-1].words):
        clauses = clauses[-1:]  # thinking aloud, and then a yes
    if not clauses or any(each.asks or findings_in(each.words) or _OBJECTS.search(each.words) for each in clauses):
        return False
    return bool(_YES.match(clauses[0].words)) or [each.aim for each in clauses] == ["agree"]


def _is_other_talk(clause: Clause) -> bool:
    return clause.aim in _SELDOM_REPLIES and clause.probability >= SURE_ENOUGH_TO_ACT


def _in_context(clause: Clause, over: bool) -> Clause:
    aim = (_ONCE_OVER if over else _WHILE_OPEN).get(clause.aim, clause.aim)
    if over and (plainly := next((own for own, words in _PLAINLY_ASKED.items() if words.search(clause.words)), None)):
        return replace(clause, aim=plainly, probability=1.0, open_question=True)
    seems_normal = _SEEMS_NORMAL.search(clause.words) and (aim == "check" or "?" not in clause.words)
    if not over and aim in ("progress", "opposite", "check") and seems_normal:
        return replace(clause, aim="nothing_seen", probability=max(clause.probability, SURE_ENOUGH_TO_ACT))
    if aim in ("normal", "statement", "next_case") and _WANTS_A_NORMAL.match(clause.words):
        return replace(clause, aim="normal_film", probability=1.0)
    if clause.asks and aim in ("general", "plain", "report") and _TO_A_COLLEAGUE.search(clause.words):
        return replace(clause, aim="handover", probability=1.0)
    is_bare = len(clause.words.split()) <= MOST_VERDICT_WORDS and not (clause.asks or _WISHES.search(clause.words))
    if aim == "normal_film" and is_bare and not over:  # "normal film" is a verdict, and asks to see none
        return replace(clause, aim="normal", probability=max(clause.probability, SURE_ENOUGH_TO_ACT))
    if over and aim == "similar" and _BESIDE.search(clause.words) and findings_in(clause.words):
        return replace(clause, aim="why_not")  # which sets a film of that finding beside this one
    if aim == "complaint" and clause.probability >= SURE_ENOUGH_TO_ACT:  # its question mark is rhetorical
        return replace(clause, open_question=False, closed_question=False)
    if aim == "what" and over and _SIMPLY.search(clause.words):
        return replace(clause, aim="simpler")
    if aim == "method" and over and clause.probability < SURE_ENOUGH_TO_ACT:
        return replace(clause, aim="show")
    if aim in _ONLY_IF_SURE and not (over and aim == "similar") and clause.probability < SURE_ENOUGH_TO_ACT:
        return replace(clause, aim="general" if clause.asks else "statement")
    return replace(clause, aim=aim)


def _lead(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """What is told before any question of the learner's own, without the small talk."""
    told = takewhile(lambda each: not each.asks, clauses)
    return tuple(each for each in told if not _is_other_talk(each))


def _worth_a_reply(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """Every question. What is only told must be surely read, and small talk counts only if it is all there is."""
    talk = [each for each in clauses if each.aim not in (*_REQUESTS, "stuck", "statement")]
    questions = [each for each in talk if each.asks and each.aim not in _SMALL_TALK]

    def is_weighty(clause: Clause) -> bool:
        if clause.asks or clause.aim in _SMALL_TALK:
            return clause in questions
        if not questions:
            return clause.probability >= SURE_ENOUGH_TO_ACT
        if clause.aim == "discouraged":
            return clause.probability >= SURE_OF_A_FEELING
        leads_up = clause.aim not in ("show", "quiz", "normal_film") and clause.span[0] < questions[-1].span[0]
        return clause.is_pressing and not leads_up

    if weighty := [each for each in talk if is_weighty(each)]:
        sorry = [each for each in talk if each.aim == "complaint" and each.probability >= SURE_BESIDE_A_QUESTION]
        return (*sorry[:1], *weighty[:MOST_ASKS])
    for aim in ("complaint", "thanks"):
        if surely := [each for each in talk if each.aim == aim and each.probability >= SURE_ENOUGH_TO_ACT]:
            return () if any(each.aim in ("stuck", *_REQUESTS) for each in clauses) else (surely[-1],)
    if len(talk) < len(clauses):
        return ()
    return tuple(sorted(talk, key=lambda each: (each.aim not in ("aside", "agree"), each.aim not in _SMALL_TALK))[-1:])


def _submits_the_box(answer: LearnerAnswer, clauses: Sequence[Clause]) -> bool:
    """A box that is only a draft stays one while the learner asks something else."""

    def points(clause: Clause) -> bool:
        if clause.aim in ("statement", "check") or (clause.closed_question and re.search(r"\babout\b", clause.words)):
            return True
        if clause.aim == "stuck":
            return bool(_POINTS.search(clause.words))
        if clause.aim in ("structure", "device"):
            return True
        return not clause.asks and clause.probability < SURE_ENOUGH_TO_ACT

    return not clauses or bool(answer.traits or answer.device) or any(map(points, clauses))


def _calls_normal(clause: Clause) -> bool:
    sure = clause.aim == "normal" and clause.probability >= SURE_ENOUGH_TO_ACT
    return sure and "?" not in clause.words and not _WANTS_A_NORMAL.search(clause.words)
