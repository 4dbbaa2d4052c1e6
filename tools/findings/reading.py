"""The one reader of clinical text: reports, learners' answers and a language model's replies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tools.findings.assertion import Stance, read_stances
from tools.findings.names import Name
from tools.findings.normality import calls_normal
from tools.findings.observation import Change, Observation, State, joint_side
from tools.findings.phrases import Phrase, read_phrases
from tools.findings.places import size_in
from tools.findings.ranking import ranked
from tools.findings.second_thoughts import reconsidered
from tools.findings.siting import place_of
from tools.findings.spelling import any_of, make_plain
from tools.findings.statement import Standing, Statement
from tools.findings.vocabulary import finding_of

__all__ = ["Reading", "Standing", "Statement", "read_text"]

_STATES: dict[Stance, State] = {"affirmed": "present", "hedged": "uncertain", "denied": "absent", "rejected": "absent"}
_POSITIVE_FIRST = ("present", "uncertain", "absent")
_CHANGES: dict[Change, re.Pattern[str]] = {
    "unchanged": any_of(
        r"unchanged|stable|similar|(?:no|not|without|n't) (?:\w+ ){0,2}(?:change[ds]?|increased?|improve\w+|resolved)"
    ),
    "better": any_of(r"improv\w+|decreas\w+|smaller(?! on the)|resol\w+|clear(?:ing|ed)|reduc\w+"),
    "worse": any_of(
        r"worse(?! on the)\w*|increas(?:e|ing)|(?:has|have) increased|increased in size|progress\w+|enlarging|grown",
        r"(?:larger|bigger)(?! on the| than the)",
    ),
    "new": any_of(r"new|newly|develop\w+"),
}
_RESOLVED = any_of(r"resol\w+|cleared|clearing|gone|no longer|disappeared")


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...] = ()  # in the order written
    normal: bool = False  # the whole film is called normal
    asked: tuple[str, ...] = ()  # findings in a question: asking is not stating
    history: tuple[str, ...] = ()  # findings in the history or the indication

    @property
    def observations(self) -> tuple[Observation, ...]:
        """One for each finding: the most positive, since "no left effusion" doesn't deny a right one.

        A report that says only "hyperinflated" isn't labelled emphysema.
        """
        by_finding: dict[str, list[Observation]] = {}
        for statement in (each for each in self.statements if not each.undiagnosed):
            by_finding.setdefault(statement.observation.finding, []).append(statement.observation)
        return tuple(_merged(said) for said in by_finding.values())


def _merged(said: list[Observation]) -> Observation:
    state = min((observation.state for observation in said), key=_POSITIVE_FIRST.index)
    agreed = [observation for observation in said if observation.state == state]
    return Observation(
        agreed[0].finding,
        state,
        side=joint_side(observation.side for observation in agreed),
        zones=tuple(dict.fromkeys(zone for observation in agreed for zone in observation.zones)),
        size=next((observation.size for observation in agreed if observation.size), None),
        change=next((observation.change for observation in agreed if observation.change), None),
        source="text",
        span=agreed[0].span,
    )


def read_text(text: str) -> Reading:
    """Takes time in proportion to the text's length, and never raises."""
    plain = make_plain(text)
    phrases = read_phrases(plain.text)
    stances = read_stances(phrases)
    said: dict[int, Statement] = {}
    asked, history = [], []
    for index, (phrase, stance) in enumerate(zip(phrases, stances, strict=True)):
        if phrase.name is None:
            continue
        if phrase.voice == "question":
            asked.append(phrase.name.finding)
        elif phrase.voice == "history" or stance == "history":
            history.append(phrase.name.finding)
        elif stance in _STATES:
            span = plain.original_span(phrase.name.start, phrase.name.end)
            said[index] = _statement(phrases, index, phrase.name, stance, span)
    statements = tuple(ranked(phrases, reconsidered(phrases, said)).values())
    normal = not any(statement.observation.asserted for statement in statements) and calls_normal(phrases, stances)
    return Reading(statements, normal, tuple(dict.fromkeys(asked)), tuple(dict.fromkeys(history)))


def _statement(phrases: Sequence[Phrase], index: int, name: Name, stance: Stance, span: tuple[int, int]) -> Statement:
    phrase, state = phrases[index], _STATES[stance]
    side, zones = place_of(phrases, index, denied=state == "absent")
    # A remark such as "pretty big" or "unchanged" may follow in a phrase of its own.
    remarks = [
        other.text
        for other in phrases[index + 1 : index + 2]
        if not other.name and other.joint in ("comma", "label") and len(other.text.split()) <= 3
    ]
    words = " ".join([phrase.around, *re.findall(r"\w+ly\b", phrase.named), *remarks])
    change: Change | None
    if state == "absent":
        size, change = None, "resolved" if _RESOLVED.search(words) else None
    else:
        size, change = size_in(words), next((change for change, cue in _CHANGES.items() if cue.search(words)), None)
    return Statement(
        Observation(name.finding, state, side, zones, size, change, source="text", span=span),
        "rejected" if stance == "rejected" else "stated",
        from_sign=name.kind == "sign",
        undiagnosed=phrase.named.strip() in finding_of(name.finding).descriptions,
        tension=state != "absent" and _is_under_tension(words),
    )


def _is_under_tension(words: str) -> bool:
    return bool(re.search(r"\btension", words)) and not re.search(r"\b(?:no|not|non|without)\b[\w ]*tension", words)
