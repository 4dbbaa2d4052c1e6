"""Chooses the next case: weak skills and those due for review first, with normals mixed in."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from tools.cases.case import Case
from tools.errors import InputError
from tools.findings.vocabulary import name_of
from tools.store.tables import ObservationRow
from tools.teaching.mastery import P_INIT

NORMAL_SHARE = 0.3  # a bank without normals teaches over-calling


def need_for(skill: str, history: Sequence[ObservationRow], now: datetime) -> float:
    """What is not yet known, plus what has probably been forgotten."""
    rows = [row for row in history if row.skill == skill]
    scheduler, card = Scheduler(enable_fuzzing=False), Card(card_id=0)
    for row in rows:
        card, _ = scheduler.review_card(
            card, Rating.Good if row.correct else Rating.Again, row.created_at.replace(tzinfo=UTC)
        )
    forgotten = 1 - scheduler.get_card_retrievability(card, now) if rows else 0.0
    return 1.05 - (rows[-1].mastery if rows else P_INIT) + 2 * forgotten


def choose_case(
    cases: Sequence[Case],
    seen: Sequence[str],
    history: Sequence[ObservationRow],
    topic: str | None,
    rng: random.Random,
) -> Case:
    """`seen` lists source files, oldest first. An unseen film comes before the one seen longest ago."""
    if not cases:
        raise InputError("Every case has been retired. Restore one in the Cases tab.")
    findings = sorted({finding for case in cases for finding in case.findings})
    if topic and topic not in findings:
        raise InputError(f"No case in this library shows {name_of(topic)}.")
    pool = [case for case in cases if case.normal]
    if findings and not (pool and rng.random() < NORMAL_SHARE):
        now = datetime.now(UTC)
        finding = topic or rng.choices(findings, [need_for(finding, history, now) ** 2 for finding in findings])[0]
        pool = [case for case in cases if finding in case.findings]
    last_seen = {source_file: order for order, source_file in enumerate(seen)}
    return min(rng.sample(pool, len(pool)), key=lambda case: last_seen.get(case.source_file, -1))
