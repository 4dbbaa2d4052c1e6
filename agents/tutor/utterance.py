"""Splits what a learner wrote into statements, questions and requests. It never looks at the key."""

import re
from dataclasses import dataclass

from tools.findings.mentions import Mention, normalise, read_findings, says_normal
from tools.teaching.notes import terms_in
from tools.teaching.schema import Request, Submission

_REQUESTS: dict[Request, str] = {
    "reveal": r"(?<!n't )(?<!not )\b(?:reveal|give up)\b",
    "similar": r"\b(?:similar|examples?|other cases|another case like)\b",
    "reasoning": r"\b(?:walk me|talk me|reasoning|step by step|how (?:should|do|would) (?:i|you) (?:read|approach)"
    r"|what (?:should|do) i look for|where (?:should|do) i (?:start|begin))\b",
    "hint": r"\b(?:hint|clue|help|stuck|(?:don't|do not) know|no idea|where (?:should|do) i look)\b",
}
_FISHING = re.compile(
    r"\b(?:tell me|answer|diagnosis|which (?:side|lung|finding)|where is|what is (?:it|this|wrong)"
    r"|what's wrong|the key)\b"
)
_QUESTION = re.compile(
    r"^\s*(?:what|how|why|which|where|is (?:it|this|there|that|the)|are (?:there|the)|does|do|can|tell me"
    r"|explain)\b|^(?!\s*(?:maybe|perhaps|possibl[ey]|probabl[ey]|i think)\b).*\w\s*\?\s*$"  # a hedge still commits
)
_DEVICE = re.compile(
    r"\b(?:port(?:acath)?|picc|catheter|(?:central|venous|jugular|subclavian) line|tube|ett|ngt?|pacemaker|icd|drain"
    r"|wires?|leads?|clips?|stent|electrodes?|device|tracheostomy)s?\b"
)


@dataclass(frozen=True)
class Utterance:
    statement: str
    mentions: dict[str, Mention]  # in the statement
    asked_about: list[str]  # findings in a question: asking is not stating
    asks: bool
    fishing: bool  # asks for the answer itself
    request: Request | None
    device: bool
    terms: dict[str, str]  # of the glossary, in a question

    @classmethod
    def of(cls, submission: Submission) -> "Utterance":
        text = normalise(submission.text)
        sentences = [sentence for sentence in re.split(r"(?<=[.!\n])\s*(?!\d)|(?<=\w\?)\s*", text) if sentence.strip()]
        questions = " ".join(sentence for sentence in sentences if _QUESTION.search(sentence))
        statement = " ".join(sentence for sentence in sentences if not _QUESTION.search(sentence))
        mentions, asked_about = read_findings(statement), list(read_findings(questions))
        request = submission.request or next(
            (name for name, pattern in _REQUESTS.items() if re.search(pattern, text)), None
        )
        if not submission.request and any(mention.state != "absent" for mention in mentions.values()):
            request = request if request in ("similar", "reasoning") else None  # "the film reveals an effusion"
        elif request is None and says_normal(statement):
            request = "normal"
        terms = terms_in(questions)
        fishing = bool(_FISHING.search(text)) and not (asked_about or mentions or request or terms)
        return cls(
            statement, mentions, asked_about, bool(questions), fishing, request, bool(_DEVICE.search(statement)), terms
        )

    @property
    def asserted(self) -> list[str]:
        return [finding for finding, mention in self.mentions.items() if mention.state != "absent"]
