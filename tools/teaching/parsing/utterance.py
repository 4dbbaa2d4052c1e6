"""Decides what a turn is: an answer, a question, a reply to the tutor, being stuck, or a request. It has no key."""

import re
from dataclasses import dataclass, field, replace

from tools.teaching.parsing.answer import LearnerAnswer, read_answer
from tools.teaching.parsing.subjects import CANNOT_SEE, FILLER, About, about_the_exercise
from tools.teaching.schema import Submission, TurnKind, TutorRequest
from tools.text.places import side_in
from tools.text.spelling import normalise

# A sentence, or the part of one that turns to the tutor: "right effusion, what next?"
_CLAUSE = re.compile(
    r"\S.*?(?:(?<=\w)\?+|[.!;](?!\d)|\n|$"
    r"|,(?= *(?:and |but |so )?(?:what'?s?|why|how|where|can (?:you|i)|could you|give me|show me"
    r"|please|hint|help)\b))",
    re.DOTALL,
)
_QUESTION = re.compile(
    rf"^\W*{FILLER}(?:(?:what|whats|wat|how|hows|why|where|wheres|when|who|whos)\b(?! (?:i|we) )|which\b.*\?"
    r"|which (?:one|side|lobe|zone|lung|finding|of)\b"
    r"|(?:is|isn'?t|are|aren'?t|was|does|doesn'?t|do|did|can|could|couldn'?t|should|would|will|am|has|have|might)"
    r" (?:it|this|that|there|these|those|they|the|i|you|we|an?|my|any\w*)\b"
    r"|(?:tell me|explain|define|describe|teach me|remind me|compare|difference between|meaning of)\b"
    r"|i (?:do ?n'?t|do not) (?:understand|get|know) (?:what (?:an?|the)|how|why|the)\b)"
    r"|\b(?:what|how|why|where)\b[^.]*\?\s*$"
)
# The whole clause must be the request: "the lungs reveal an opacity" and "I won't give up" are not.
_REVEAL = re.compile(
    rf"\W*{FILLER}(?:(?:can|could|would|will) you |i(?:'d like| would like| want)(?: you)? to |let me )?{FILLER}"
    r"(?:reveal(?: (?:it|the (?:answer|key|diagnosis|finding)|answer))?|(?:i )?(?:give|giving) up|i'?m giving up"
    r"|(?:show(?: me)?|see) (?:the )?(?:answer|key|solution))"
    r"(?:\W+(?:please|pls|now|then|to me|thanks|on this one|(?:just )?(?:show|tell) me(?: the answer)?))*\W*"
)
_REQUESTS: dict[TutorRequest, re.Pattern[str]] = {
    "similar": re.compile(
        r"\b(?:similar (?:cases?|films?|ones?|x.?rays?|examples?)|other cases|another case like"
        r"|(?:show|give|see|any|some|more) (?:\w+ ){0,2}examples?)\b|^\W*(?:similar|examples?)\W*$"
    ),
    "reasoning": re.compile(
        r"\b(?:(?:walk|talk|take) me through|walk me|(?:your|model'?s) reasoning|step by step"
        r"|how (?:should|do|would) (?:i|you) (?:read|approach) (?:this|it)|what (?:should|do) i look for\W*$"
        r"|where (?:should|do) i (?:\w+ )?(?:start|begin))|^\W*reasoning\W*$"
    ),
    "hint": re.compile(
        r"(?<!no )(?<!a )\bhint\b(?! of)|\ba (?:hint|clue|nudge)\b(?! of)|(?<!no )\bclue\b"
        r"|\bhints\b|\bwhere (?:should|do) i look"
    ),
}
_ANOTHER = re.compile(rf"\W*{FILLER}(?:give me )?(?:another(?: one)?|(?:one )?more|again)(?:\W+(?:please|pls))?\W*")
_DECLINED = re.compile(r"\b(?:do ?n'?t|do not|no|without|not)\b(?: \w+){0,3} (?:hints?|help|similar|examples?)\b")
_STUCK = re.compile(
    r"\b(?:(?:do ?n'?t|do not) (?:\w+ )?know|idk|dunno|no (?:idea|clue)|stuck|help|i'?m (?:\w+ )?(?:lost|confused)"
    r"|(?:can'?t|cannot) (?:find|tell|work|figure|remember|think)|haven'?t (?:got )?a clue|beats me|too hard"
    r"|forg[eo]t(?:ten)?|do ?n'?t (?:get|understand) (?:it|this)"
    r"|(?:can'?t|cannot|do ?n'?t) (?:\w+ )?(?:see|spot) (?:it|what|where))\b"
    r"|^\W*(?:(?:so |ok )?what now|now what|what (?:do|should) i do(?: now)?)\W*$"
    r"|^\W*(?:i'?m |i am )?(?:really )?(?:not sure|unsure|pass|lost|confused)\W*$|^\s*\?+\s*$"
)
_FISHING = re.compile(
    r"\b(?:the (?:answer|key|diagnosis)|tell me\W*$|which (?:side|lung|finding)|^\W*where\W*$"
    r"|where(?: is|'?s) (?:it|the (?:finding|problem"
    r"|abnormality|lesion))|what is (?:it|this|that|wrong)\W*$|what'?s (?:this|that|wrong)|is (?:it|this|the)"
    r"(?: film| x.?ray)? (?:normal|abnormal)|am i (?:right|close|warm)"
    r"|is (?:it|that|this|my box) (?:right|correct|t?here|it)\b)"
)
_COURTESY = re.compile(
    r"(?:\W*\b(?:ok(?:ay)?|thanks?|thank you|thx|cheers|hi|hello|bye|hm+|oh|ah|i see|got it|cool|great|nice"
    r"|makes sense|that helps|that makes sense|so much|a lot|wait|hang on|let me (?:look|think|try)(?: again)?)\b)+\W*"
)
# "Something here?" points at the box, and wants it marked.
_POINTS = re.compile(
    rf"\W*{FILLER}(?:(?:maybe|perhaps|(?:what|how) about) )?(?:something |this |that )(?:\w+ ){{0,2}}"
    r"(?:here|there|one|bit|area|part|thing)\W*|\W*(?:maybe|perhaps|possibly) \w+(?: \w+){0,3}\W*"
)


@dataclass(frozen=True)
class Utterance:
    kind: TurnKind
    answer: LearnerAnswer = field(default_factory=LearnerAnswer)  # what was stated, outside any question
    question: str = ""  # in lower case; it may come with an answer
    request: TutorRequest | None = None
    fishing: bool = False  # asks for the answer, without plainly asking to end the case
    about: About | None = None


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


def hear(submission: Submission, setting: Setting) -> Utterance:
    if submission.request == "normal" and not setting.over:
        return Utterance("answer", LearnerAnswer(normal=True))
    if submission.request:
        return Utterance("request", request=submission.request)
    if setting.hinted_last and _ANOTHER.fullmatch(_plain(submission.text)):
        return Utterance("request", request="hint")
    statement, questions, requests = _sort_clauses(submission.text)
    plain, question = _plain(statement), " ".join(questions)
    answer = read_answer(submission.text, submission.corrections)
    stated = {trait: span for trait, span in answer.traits.items() if statement[slice(*span)].strip()}
    answer = replace(answer, traits=stated, side=answer.side and side_in(normalise(statement)))
    request = next((each for each in requests if each != "reveal"), next(iter(requests), None))
    stuck = bool(_STUCK.search(plain)) and not _DECLINED.search(plain)
    fishing = bool(_FISHING.search(f"{plain} {question}".strip())) and not (answer.names_something or request)
    commits = answer.names_something or answer.normal or (setting.report and bool(answer.abnormalities))

    if commits and _can_be_marked(answer, setting):
        return Utterance("answer", answer, question, request if request != "reveal" else None)
    if request:
        return Utterance("request", answer, question, request)
    whole = _plain(submission.text)
    about = about_the_exercise(whole)
    if setting.over and about in ("progress", "nothing seen"):
        return Utterance("question", answer, whole)  # the key can now answer these
    if about and (setting.over or not (commits or answer.traits)):
        return Utterance("question", answer, whole, about=about)
    if setting.boxes_to_mark and not setting.boxes_already_missed and _POINTS.fullmatch(whole):
        return Utterance("answer", answer)
    if _STUCK.match(question) and not (plain or setting.over):
        return Utterance("stuck")
    if setting.question_pending and question and not (plain or setting.boxes_to_mark or _QUESTION.search(question)):
        return Utterance("reply", answer)  # "behind the heart?" is a doubtful reply
    described = bool(answer.traits) and setting.boxes_to_mark
    if (question or fishing) and not described:
        return Utterance("question", answer, question or plain, fishing=fishing)
    if setting.over and re.search(CANNOT_SEE, plain):
        return Utterance("question", answer, plain)
    if stuck and not (commits or answer.traits):
        return Utterance("stuck", answer)
    if plain and _COURTESY.fullmatch(plain):
        return Utterance("remark")
    if setting.boxes_already_missed and plain and not (answer.traits or answer.denials or answer.device):
        return Utterance("remark")
    if setting.question_pending and plain and not setting.boxes_to_mark:
        return Utterance("reply", answer)
    if setting.over:
        return Utterance("question", answer, plain)
    return Utterance("answer", answer, question)


def is_answer(submission: Submission, report: bool = False) -> bool:
    """Whether it commits to a reading, so that a question or a bare box doesn't spend an exam's one answer."""
    heard = hear(submission, Setting(boxes_to_mark=bool(submission.boxes), report=report))
    if heard.kind != "answer":
        return False
    if report:
        return bool(submission.text.strip()) or heard.answer.normal
    return heard.answer.normal or bool(submission.boxes and submission.text.strip())


def _can_be_marked(answer: LearnerAnswer, setting: Setting) -> bool:
    """With nothing new to mark, words that follow the tutor's question are a reply to it."""
    if setting.over:
        return False
    return setting.boxes_to_mark or setting.name_awaited or setting.report or not setting.question_pending


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("\u2019", "'").split())


def _sort_clauses(text: str) -> tuple[str, list[str], list[TutorRequest]]:
    """The statement keeps its place in the text, with the rest blanked, so that its spans stay true."""
    statement, questions = list(text), []
    requests: list[TutorRequest] = []
    for clause in _CLAUSE.finditer(text):
        plain = _plain(clause[0])
        wanted = [name for name, pattern in _REQUESTS.items() if pattern.search(plain) and not _DECLINED.search(plain)]
        asks = bool(_QUESTION.search(plain))
        if _REVEAL.fullmatch(plain):
            wanted = ["reveal"]
        elif not asks and (wanted or plain.endswith("?")):
            stated = read_answer(plain)
            if stated.names_something or stated.normal or stated.traits:  # "effusion?" is a hedge
                continue
            asks = bool(not wanted and re.search(r"\w{4}.* \w", plain) and not _STUCK.search(plain))
        if wanted:
            requests += wanted
        elif asks and not re.search(r"\bhelp(?: me)?(?: please)?\W*$", plain):
            questions.append(plain)
        else:
            continue
        statement[clause.start() : clause.end()] = " " * len(clause[0])
    return "".join(statement), questions, requests
