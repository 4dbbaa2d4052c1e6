from dataclasses import replace
from types import SimpleNamespace

import pytest

from tools.cases.starter import starter_list
from tools.film.geometry import Box
from tools.models.anatomy import Anatomy
from tools.store.drills import drills_of, save_drill
from tools.store.records import Record
from tools.teaching.drills import TARGETS, mark_point
from tools.teaching.learner.path import next_target, path_of
from tools.teaching.notes import topics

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
    assert kinds == ["anatomy", "normal or not", *["finding"] * 6, "review"]
    effusions = [case for case in CASES if case.findings == ("effusion",)][:3]
    normals = [case for case in CASES if case.normal]
    assert done(finished(normals)) == []
    assert done(finished(effusions, "revealed")) == []
    assert done(finished([replace(effusions[0])] * 3)) == []
    assert done(finished(normals + effusions)) == ["Normal or not", "Pleural effusion"]
