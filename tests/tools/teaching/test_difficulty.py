import random
from dataclasses import replace
from datetime import datetime
from statistics import fmean

from agents.tutor.tutor import Tutor
from scripts.driving.playing import NOWHERE, Game, case_writer, keyed
from tools.cases.key import KeyBox
from tools.film.geometry import Box
from tools.store.records import Observed, first_reads_by_case
from tools.teaching.learner.difficulty import difficulty_of, estimated
from tools.teaching.learner.scheduler import choose_case


def nodule(side):
    key = (KeyBox("nodule", Box(0.1, 0.3, 0.1 + side, 0.3 + side)),)
    return replace(keyed(), id=f"c{side}", source_file=f"{side}.png", key=key, view="PA")


def test_small_and_portable_start_harder_and_first_reads_outweigh_the_estimate():
    small, large = nodule(0.04), nodule(0.3)
    assert estimated(large) < estimated(replace(large, view="AP")) < estimated(small)
    assert difficulty_of(small, {}) == estimated(small)
    reads = {small.id: (20, 19), large.id: (20, 2)}
    assert difficulty_of(small, reads) < 0.25 < 0.75 < difficulty_of(large, reads)


def test_only_first_reads_teach_a_cases_difficulty(make_services):
    services = make_services()
    case, again = case_writer(services)("mass right"), Tutor(services, "reads it twice")
    for tutor in (again, again):
        play = Game(services, case, tutor)
        play("mass", boxes=play.key)
    play = Game(services, case)
    play("mass", boxes=NOWHERE)
    play("mass", boxes=play.key)
    assert first_reads_by_case(services.database) == {case.id: (2, 1)}


def test_the_scheduler_deals_harder_cases_as_mastery_grows():
    cases = [nodule(side) for side in (0.03, 0.05, 0.1, 0.2, 0.3)]

    def mean_dealt(mastery, reads):
        history = [Observed("a", "nodule", True, True, None, mastery, datetime.now())]
        dealt = (choose_case(cases, [], history, "nodule", reads, random.Random(seed)) for seed in range(40))
        return fmean(map(estimated, dealt))

    assert mean_dealt(0.95, {}) > mean_dealt(0.1, {}) + 0.25
    # Once everyone gets the small ones and misses the large, a beginner is dealt the small.
    learnt = {case.id: (50, 50 if estimated(case) > 0.5 else 0) for case in cases}
    assert mean_dealt(0.1, learnt) > 0.5
