import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tools.cases.curriculum import CURRICULUM, topics_of
from tools.cases.readings import radiologists_on
from tools.cases.simulated import simulated_list
from tools.cases.starter import starter_list
from tools.film.geometry import Box
from tools.models.anatomy import Anatomy
from tools.store.drills import drills_of, save_drill
from tools.store.records import Record
from tools.teaching.drills import TARGETS, mark_point
from tools.teaching.learner.path import next_target, path_of
from tools.teaching.learner.progress import CaseResult, beside_radiologists
from tools.teaching.learner.scheduler import choose_case, dealt_from
from tools.teaching.notes import topics
from tools.teaching.schema import AttemptState, LesionProgress

SHAPE = (200, 200)
HEART = Box(0.42, 0.5, 0.7, 0.8).mask(SHAPE)
CHEST = Anatomy(Box(0.1, 0.1, 0.42, 0.8).mask(SHAPE), Box(0.58, 0.1, 0.9, 0.8).mask(SHAPE) & ~HEART, HEART, "drawn")
WHERE = {
    "heart": (0.55, 0.65),
    "right lung": (0.25, 0.4),
    "left apex": (0.7, 0.14),
    "right lower zone": (0.25, 0.7),
    "left costophrenic angle": (0.88, 0.78),
    "right hemidiaphragm": (0.25, 0.8),
    "left hilum": (0.6, 0.4),
    "right heart border": (0.42, 0.65),
    "left middle zone": (0.8, 0.45),
    "mediastinum": (0.5, 0.3),
}
CASES = [film.case for film in starter_list() if film.case.origin == "starter"]


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_a_structure_is_right_where_it_is_and_wrong_elsewhere(target):
    assert mark_point(target, WHERE[target.name], CHEST).correct
    assert not mark_point(target, (0.5, 1.0), CHEST).correct
    assert target.note in [topic.title for topic in topics()]


def test_a_miss_names_what_was_pointed_at():
    left_apex = TARGETS[2]
    assert mark_point(left_apex, (0.3, 0.14), CHEST).wrong_side
    assert mark_point(left_apex, WHERE["heart"], CHEST).pointed_at == "heart"


def test_a_missed_structure_comes_back_and_erasing_the_record_starts_afresh(make_services):
    database = make_services().database
    for target in TARGETS:
        assert next_target(drills_of(database, "ada")) == target
        save_drill(database, "ada", target.name, correct=target != TARGETS[3])
    assert next_target(drills_of(database, "ada")) == TARGETS[3]
    assert path_of(drills_of(database, "ada"), [], CASES)[0].done == len(TARGETS) - 1
    assert drills_of(database, "ben") == []
    Record(database, "ada").erase()
    assert drills_of(database, "ada") == []


def finished(cases, outcome="solved"):
    return [SimpleNamespace(case=case, first_try=True, state=SimpleNamespace(outcome=outcome)) for case in cases]


def done(results):
    return [step.title for step in path_of([], results, CASES) if step.complete]


def test_the_path_runs_from_anatomy_to_review_and_a_step_needs_solved_cases():
    kinds = [step.kind for step in path_of([], [], CASES)]
    assert kinds == ["anatomy", "normal or not", *["topic"] * len(CURRICULUM), "review"]
    effusions = [case for case in CASES if topics_of(case) == ["effusion"]][:3]
    normals = [case for case in CASES if case.normal and not case.topics]
    assert done(finished(normals)) == []
    assert done(finished(effusions, "revealed")) == []
    assert done(finished([replace(effusions[0])] * 3)) == []
    assert done(finished(normals + effusions)) == ["Normal or not", "Pleural effusion"]


def test_dealing_finishes_every_topic_that_has_a_film_with_its_classic_cases_first():
    cases, rng = [*CASES, *simulated_list(CASES)], random.Random(0)
    seen, solved = [], []
    for topic in (step.topic for step in path_of([], [], cases) if step.kind == "topic" and not step.missing):
        dealt = []
        while not next(step for step in path_of([], finished(solved), cases) if step.topic == topic).complete:
            dealt.append(choose_case(dealt_from(cases, topic), seen, [], topic, {}, rng))
            seen.append(dealt[-1].source_file)
            solved.append(dealt[-1])
            assert len(dealt) < 20, topic
    first = [choose_case(cases, [], [], "mass", {}, rng) for _ in range(20)]
    assert {case.grade for case in first if not case.normal} == {"classic"}


def test_a_topic_is_simulated_only_for_want_of_real_films_and_missing_with_neither():
    cases = [*CASES, *simulated_list(CASES)]
    steps = {step.topic: step for step in path_of([], [], cases)}
    assert (steps["tension"].real, steps["tension"].simulated, steps["pneumothorax"].simulated) == (0, 3, 0)
    assert not any(case.recipe for topic in (None, "pneumothorax") for case in dealt_from(cases, topic))
    assert [step.missing for step in path_of([], [], CASES) if step.topic == "tension"] == [True]


def test_a_learners_first_reads_are_set_beside_five_radiologists():
    normal = next(case for case in CASES if case.normal and radiologists_on(case))
    mass = next(case for case in CASES if case.findings == ("mass",) and radiologists_on(case))
    theirs = [not {"mass", "nodule"}.isdisjoint(read.findings) for read in radiologists_on(mass)]

    def result(case, right, unseen=True):
        lesions = [LesionProgress(first_try=right) for _ in case.findings]
        return CaseResult("", case, AttemptState(unseen=unseen, lesions=lesions, outcome="solved", hints=not right), 0)

    unread = next(case for case in CASES if case.key and not radiologists_on(case))
    results = [result(normal, False), result(mass, True), result(mass, False, unseen=False), result(unread, False)]
    assert beside_radiologists(results) == {"sensitivity": ([True], theirs), "specificity": ([False], [True] * 5)}
