"""Chooses the next case: weak skills and those due for review first, as hard as suits, with normals mixed in."""

import math
import random
from collections.abc import Sequence
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from tools.cases.case import Case
from tools.cases.curriculum import CURRICULUM, cases_for, teaches, teaching_order
from tools.errors import InputError
from tools.findings.vocabulary import finding_id, finding_of, name_of, same_family
from tools.store.records import Observed
from tools.teaching.learner.difficulty import FirstReads, difficulty_of
from tools.teaching.learner.mastery import P_INIT
from tools.text.prose import capitalised

NORMAL_OR_NOT = "normal or not"  # a topic: half are normal, and the others plainly abnormal
NORMAL_SHARE = 0.3  # a bank without normals teaches over-calling
EASIEST_TARGET, HARDEST_TARGET = 0.1, 0.8  # the difficulty that suits no mastery, and full mastery
TARGET_SPREAD = 0.15

_reviews = Scheduler(enable_fuzzing=False)


def topic_named(topic: object) -> str | None:
    """The id of a topic of the curriculum, or of a finding by any of its names; NORMAL_OR_NOT; or None for any."""
    plain = str(topic or "").strip().lower()
    if plain in ("", "any", "any topic", "all"):
        return None
    for known in CURRICULUM.values():
        if plain in (known.id, known.id.replace("_", " "), known.title.lower()):
            return known.id
    return NORMAL_OR_NOT if plain in ("normal", "normals", NORMAL_OR_NOT) else finding_id(plain)


def title_of(topic: str) -> str:
    return CURRICULUM[topic].title if topic in CURRICULUM else capitalised(name_of(topic))


def dealt_from(cases: Sequence[Case], topic: str | None) -> list[Case]:
    """The real cases, with the simulated ones that the topic needs."""
    needed = {case.id for case in cases_for(topic, cases)} if topic else set()
    return [case for case in cases if not case.recipe or case.id in needed]


def need_for(skill: str, history: Sequence[Observed], now: datetime) -> float:
    """What is not yet known, plus what has probably been forgotten."""
    rows = [row for row in history if row.skill == skill]
    card = Card(card_id=0)
    for row in rows:
        rating = Rating.Good if row.correct else Rating.Again
        card, _ = _reviews.review_card(card, rating, row.created_at.replace(tzinfo=UTC))
    forgotten = 1 - _reviews.get_card_retrievability(card, now) if rows else 0.0
    return 1.05 - _mastery(skill, history) + 2 * forgotten


def choose_case(
    cases: Sequence[Case],
    seen: Sequence[str],
    history: Sequence[Observed],
    topic: str | None,
    first_reads: FirstReads,
    rng: random.Random,
) -> Case:
    """`seen` lists source files, oldest first. An unseen film comes before the one seen longest ago."""
    if not cases:
        raise InputError("No case can be dealt: each is retired, or set aside for an exam or an assignment.")
    pool, mastery = _pool(cases, set(seen), history, topic, rng)
    last_seen = {source_file: order for order, source_file in enumerate(seen)}
    unseen = [case for case in pool if case.source_file not in last_seen]
    if not unseen:
        return min(pool, key=lambda case: last_seen[case.source_file])
    if topic:
        plainest = min(teaching_order(case, topic) for case in unseen)
        unseen = [case for case in unseen if teaching_order(case, topic) == plainest or case.normal]
    target = EASIEST_TARGET + (HARDEST_TARGET - EASIEST_TARGET) * mastery
    fits = [math.exp(-(((difficulty_of(case, first_reads) - target) / TARGET_SPREAD) ** 2) / 2) for case in unseen]
    return rng.choices(unseen, fits)[0]


def _pool(
    cases: Sequence[Case], seen: set[str], history: Sequence[Observed], topic: str | None, rng: random.Random
) -> tuple[list[Case], float]:
    """The cases of the skill to practise, and the learner's mastery of it."""
    normal, abnormal = [case for case in cases if case.normal], [case for case in cases if not case.normal]
    findings = sorted({finding for case in abnormal for finding in case.findings})
    if topic and topic != NORMAL_OR_NOT and not any(teaches(case, topic) for case in cases):
        kin = [finding for finding in findings if same_family(finding, topic) and not finding_of(topic).keyed_only]
        if not kin:
            raise InputError(f"No case in this library shows {name_of(topic)}.")
        topic = rng.choice(kin)
    normal_share = 0.5 if topic == NORMAL_OR_NOT else NORMAL_SHARE
    if not abnormal or (normal and rng.random() < normal_share):
        return normal, _mastery("normals", history)
    if topic == NORMAL_OR_NOT:
        return abnormal, 0.0
    if topic:
        return [case for case in cases if teaches(case, topic)], _mastery(topic, history)
    now = datetime.now(UTC)
    # A rare finding's one film mustn't come round again while there are new films to read.
    unseen = [case for case in abnormal if case.source_file not in seen]
    findings = sorted({finding for case in unseen for finding in case.findings}) or findings
    finding = rng.choices(findings, [need_for(finding, history, now) ** 2 for finding in findings])[0]
    return [case for case in abnormal if finding in case.findings], _mastery(finding, history)


def _mastery(skill: str, history: Sequence[Observed]) -> float:
    return next((row.mastery for row in reversed(history) if row.skill == skill), P_INIT)
