"""Reads a question into a Request, by keywords."""

import re

from tools.findings.places import side_in, zone_in
from tools.findings.reading import read_text
from tools.findings.request import Act, Part, Request
from tools.findings.spelling import normalise

_KEYWORDS: dict[Act, str] = {
    "difference": r"difference map",
    "variation": r"variation|another version",
    "images": r"list .*images",
    "remove": r"^(?:please )?(?:remove|erase)\b|look like without",
    "add": r"^(?:please )?(?:add|simulate)\b",
    "thanks": r"^thank",
    "tension": r"tension",
    "not_assessed": r"tube|fracture|trachea|aort|mediastin|free air",
    "treatment": r"antibiotic|dose|treat|discharge",
    "next_step": r"next|now what",
    "differential": r"differential|ddx",
    "urgency": r"urgent",
    "change": r"since|prior|previous",
    "summary": r"summar|one line",
    "plain_language": r"plain|jargon",
    "report": r"report",
    "ratio": r"\bctr\b|cardiothoracic",
    "quality": r"rotat|inspirat|expos|\b(?:ap|pa)\b",
    "why": r"\bwhy\b",
    "confidence": r"\bsure\b",
    "count": r"how many",
    "size": r"how (?:big|large)|measure",
    "compare_sides": r"side is (?:worse|bigger)",
    "location": r"where|which side",
    "outline": r"outline|segment",
    "follow_up": r"^(?:and|what about)\b",
}


def read_request(question: str) -> Request:
    parts = [_part(words) for words in re.split(r"(?<=\w\?)\s+", question) if words.strip()]
    return Request(question, tuple(parts) or (Part("unknown"),))


def _part(words: str) -> Part:
    text = normalise(words)
    findings = read_text(f"what of {text}").asked
    plain: Act = "presence" if findings else "overview"
    act = next((act for act, keywords in _KEYWORDS.items() if re.search(keywords, text)), plain)
    return Part(
        act,
        words,
        findings,
        side=side_in(text),
        zone=zone_in(text),  # type: ignore[arg-type]
        in_box="my box" in text,
        refers_back=not findings and act != "overview",
        form="yes_no" if act == "presence" else "open",
    )
