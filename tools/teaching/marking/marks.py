"""Marks an answer or a written report: the learner's Observations, compared with the key's."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from tools.cases.case import Case
from tools.film.geometry import Box
from tools.findings.comparison import Match, compare
from tools.findings.observation import Observation, Side
from tools.findings.vocabulary import finding_of, is_kind_of
from tools.teaching.marking import advice, extras, required
from tools.teaching.marking.facts import CaseFacts, facts_from_key
from tools.teaching.marking.faults import (
    DOUBTFUL_NORMAL_COST,
    FALSE_COST,
    HEDGED_NORMAL_COST,
    LEAST_SCORE,
    MISS_COST,
    NORMAL,
    OVERCALL_COST,
    SLIGHT_COST,
    Fault,
    has,
)
from tools.teaching.marking.lesions import GatePreset, Lesion, is_carpet, lesions_of, match, strays
from tools.teaching.parsing.answer import GUESSES_FROM, LearnerAnswer, as_one_box_each, families, read_answer
from tools.teaching.parsing.read_back import Correction
from tools.text.reports.reading import Span


class MarkedAnswer(BaseModel):
    """An answer as it was read. It is stored, so that a corrected key marks the same reading."""

    model_config = ConfigDict(frozen=True)

    words: LearnerAnswer
    boxes: list[list[float]] | None  # None for a report
    measured: bool  # against the film's anatomy, and not the key alone


class Mark(BaseModel):
    """It gives the answer away."""

    model_config = ConfigDict(frozen=True)

    score: float  # from 0 to 1
    passed: bool
    matched: tuple[str, ...]  # the key's findings that were named
    errors: tuple[Fault, ...]  # the gravest first; each kind is an ErrorKind
    remarks: tuple[Fault, ...] = ()  # not errors: what the key can't confirm, and a side that wasn't given
    credited: tuple[Span, ...] = ()  # where the text is right
    answer: MarkedAnswer | None = None  # None if an earlier release stored it

    @property
    def unread(self) -> tuple[Span, ...]:
        """Words that may state something, and that the mark takes no account of."""
        return self.answer.words.unread if self.answer else ()

    @classmethod
    def of(cls, faults: Sequence[Fault], matched: Sequence[str] = (), credited: Sequence[Span] = ()) -> "Mark":
        ordered = sorted(faults, key=lambda fault: -fault.cost)
        remarks = tuple(fault for fault in ordered if fault.kind in ("unconfirmed", "vague"))
        return cls(
            score=round(math.prod(1 - fault.cost for fault in faults), 4),
            passed=not any(fault.cost and fault.kind not in ("zone", "vague") for fault in faults),
            matched=tuple(matched),
            errors=tuple(fault for fault in ordered if fault not in remarks),
            remarks=remarks,
            credited=tuple(credited),
        )


def mark_report(case: Case, text: str, facts: CaseFacts | None = None, corrections: Sequence[Correction] = ()) -> Mark:
    """A report with no boxes. Zones are marked only with the measured `facts`."""
    return mark(case, read_answer(text, corrections), None, facts=facts)


def mark_answer(
    case: Case,
    boxes: Sequence[Box],
    text: str,
    *,
    called_normal: bool = False,
    gate: GatePreset = "default",
    facts: CaseFacts | None = None,
    corrections: Sequence[Correction] = (),
) -> Mark:
    """Boxes and their names, given all at once. `called_normal` is the No abnormality button."""
    answer = as_one_box_each(read_answer(text, corrections), len(boxes))
    if called_normal:
        answer, boxes = LearnerAnswer(normal=True), ()
    return mark(case, answer, boxes, gate, facts)


def mark(
    case: Case,
    answer: LearnerAnswer,
    boxes: Sequence[Box] | None,
    gate: GatePreset = "default",
    facts: CaseFacts | None = None,
) -> Mark:
    """`boxes` is None for a report, which needs none."""
    corners = None if boxes is None else [list(box) for box in boxes]
    given = MarkedAnswer(words=answer, boxes=corners, measured=facts is not None)
    facts, lesions, is_report = facts or facts_from_key(case), lesions_of(case), boxes is None
    answer = _with_safe_guesses(_as_keyed(answer, case), lesions, is_report)
    if is_report or case.normal:
        answer = replace(answer, claims=answer.claims + answer.signs)
    comparison = compare([*answer.claims, *answer.denials], facts.key(case))
    pairs = [[pair for pair in comparison.matches if pair.reference.boxes == each.boxes] for each in lesions]
    drawn = [box for box in boxes or () if not (strays(lesions, [box]) and case.whole_key.at(box))]
    unsupported = [each.claim for each in comparison.of_kind("false", "unconfirmed") if each.claim]
    faults: list[Fault] = []
    sides: dict[str, Side | None] = {}
    for lesion, known, own in zip(lesions, facts.lesions, pairs, strict=True):
        cost = required.miss_cost(lesion, lesions, any(other for other in pairs if other is not own))
        if not own:
            boxed = not is_carpet(lesions, drawn) and match(lesion, drawn, gate).passed
            faults.append(required.missed(lesion, known, answer, unsupported, boxed, cost))
            continue
        name, claims = _name_of(own), [pair.claim for pair in own]
        sides[name] = known.side
        misplaced = required.misplaced(name, lesion, known, claims, comparison, answer, case.fully_keyed, is_report)
        # A slip about one lesion of several must cost less than to have missed it.
        share = min(1, cost / MISS_COST[finding_of(name).urgency]) if len(lesions) > 1 else 1
        for slip in (*misplaced, *required.misnamed(name, claims, answer)):
            faults.append(slip.model_copy(update={"cost": share * slip.cost}))
        if boxes is not None and (match(lesion, boxes, gate).sites_left or is_carpet(lesions, drawn)):
            faults.append(required.not_boxed(name, lesion, () if is_carpet(lesions, drawn) else boxes, cost))
    matched = list(sides)
    saw_it = bool(matched) or any(fault.reason == "mistaken" for fault in faults)
    faults += extras.outside_the_key(case, answer, unsupported, saw_it)
    faults += extras.outside_the_vocabulary(case, answer, is_report, faults)
    faults += _of_the_advice(case, answer, sides, faults)
    faults += list(advice.parts_of_a_report(answer, matched, faults)) if is_report else []
    overcalled = any(fault.kind == "false" or fault.reason == "invented" for fault in faults)
    if (case.normal or case.fully_keyed) and strays(lesions, drawn) and not (answer.normal or overcalled):
        cost = (OVERCALL_COST if matched else FALSE_COST)["routine"]
        faults.append(Fault(kind="false", finding="box", cost=cost, reason="box"))
    if case.normal and not any(fault.cost > SLIGHT_COST for fault in faults):
        faults += _no_call_of_normal(case, answer, bool(comparison.matches))
    credited = dict.fromkeys(pair.claim.span for pair in comparison.matches if pair.claim.span)
    marked = Mark.of(faults, matched, list(credited))
    listed = (matched or any(fault.reason == "guessed" for fault in faults)) and not _is_unsafe(faults)
    return marked.model_copy(update={"answer": given, "score": max(marked.score, LEAST_SCORE if listed else 0)})


def _no_call_of_normal(case: Case, answer: LearnerAnswer, matches: bool) -> Iterator[Fault]:
    """To report only what the key accepts will do in its place. Words that weren't understood leave it in doubt."""
    named = [*answer.abnormalities, *(finding_of(claim.finding).name for claim in answer.claims)]
    if len(families(answer.caveats)) > 1:
        yield Fault(kind="missed", finding=NORMAL, cost=HEDGED_NORMAL_COST, reason="only not excluded")
    elif answer.calls_normal and answer.unread:
        yield Fault(kind="missed", finding=NORMAL, cost=DOUBTFUL_NORMAL_COST, reason="unread")
    elif not (answer.normal or answer.calls_normal or matches or any(extras.is_sighted(case, each) for each in named)):
        yield Fault(kind="missed", finding=NORMAL, cost=MISS_COST["routine"])


def _is_unsafe(faults: Sequence[Fault]) -> bool:
    missed = [finding_of(fault.finding).urgency for fault in faults if fault.kind == "missed"]
    return "emergency" in missed or any(fault.reason in ("dangerous", "reassured", "plan") for fault in faults)


def mark_again(case: Case, answer: MarkedAnswer, gate: GatePreset, facts: CaseFacts | None) -> Mark:
    """Against another key, without reading the text again. `facts` are needed if it was `measured`."""
    boxes = None if answer.boxes is None else [Box(*corners) for corners in answer.boxes]
    return mark(case, answer.words, boxes, gate, facts)


def _name_of(pairs: Sequence[Match]) -> str:
    """Of a lesion's names, the one that the learner used."""
    return next((pair for pair in pairs if pair.claim.finding == pair.reference.finding), pairs[0]).reference.finding


def _of_the_advice(
    case: Case, answer: LearnerAnswer, sides: dict[str, Side | None], earlier: Sequence[Fault]
) -> list[Fault]:
    """One error of each sort, since a second only says the same again."""
    sorts: list[Iterator[Fault]] = [
        advice.invented_emergency(case, answer, earlier),
        advice.false_reassurance(case, answer, earlier),
        advice.dangerous_treatment(case, answer, list(sides), earlier),
        advice.contradiction(answer, list(sides), earlier),
    ]
    if not has(earlier, "side"):
        sorts.append(advice.plan_for_the_wrong_side(answer, sides))
    found = [fault for sort in sorts for fault in sort]
    dangerous = {fault.span for fault in found if fault.reason == "dangerous"}
    return [fault for fault in found if fault.reason != "invented" or fault.span not in dangerous]


def _as_keyed(answer: LearnerAnswer, case: Case) -> LearnerAnswer:
    """A kind answers for its parent, so a loculated effusion is right where the key has an effusion.

    What is mentioned in passing, such as an old granuloma, counts only where the key asks for it.
    """
    keyed = (*case.findings, *case.accepted)

    def widened(said: tuple[Observation, ...]) -> tuple[Observation, ...]:
        return tuple(
            each
            if each.finding in keyed
            else replace(each, finding=next((k for k in keyed if is_kind_of(each.finding, k)), each.finding))
            for each in said
        )

    required_families = {finding_of(finding).family for finding in case.findings}
    in_passing = [each for each in widened(answer.incidentals) if _is_asked_for(each, case, required_families)]
    in_passing = [each for each in in_passing if finding_of(each.finding).family not in families(answer.claims)]
    return replace(
        answer,
        claims=(*widened(answer.claims), *in_passing),
        guesses=widened(answer.guesses),
        alternatives=widened(answer.alternatives),
    )


def _is_asked_for(said: Observation, case: Case, required_families: set[str]) -> bool:
    """A suspected malignancy answers for a nodule as it does for a mass. A granuloma answers only for its parent."""
    finding = finding_of(said.finding)
    return said.finding in case.findings or (not finding.harmless and finding.family in required_families)


def _with_safe_guesses(answer: LearnerAnswer, lesions: Sequence[Lesion], is_report: bool) -> LearnerAnswer:
    """Options that all name the same thing, such as "nodule or mass", are one claim.

    So are two in a report, if the film has both.
    """
    offered = families(answer.guesses)
    accepted = [{finding_of(name).family for name in lesion.names} for lesion in lesions]
    if is_report:
        accepted = [set().union(*accepted)]
    if len(offered) == 1 or (0 < len(offered) < GUESSES_FROM and any(offered <= names for names in accepted)):
        return replace(answer, claims=answer.claims + answer.guesses, guesses=())
    return answer
