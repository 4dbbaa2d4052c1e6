"""Small made-up cases and assignments, for the tests of a course."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
from sqlalchemy import select

from tools.cases.authoring import AUTHORED
from tools.cases.film_store import BlankedFilm
from tools.cases.importers.draft import added_case
from tools.cases.importing import planned_import
from tools.cases.key import KeyBox
from tools.cases.sets import CaseSet
from tools.course.assignments import Assignment
from tools.film.files import encode_png
from tools.film.film import Film
from tools.film.geometry import Box
from tools.film.pictures import read_picture
from tools.store.tables import SittingRow, utc_now
from tools.teaching.schema import Submission

SITE = Box(0.1234, 0.5678, 0.3456, 0.8765)
ELSEWHERE = Box(0.65, 0.15, 0.85, 0.35)


def film_file(seed):
    return encode_png(np.random.default_rng(seed).random((96, 96)))


def write_case(services, finding=None, **fields):
    """A new published case with that finding at SITE, or a normal one. Its film isn't searched for text."""
    content = film_file(len(services.cases.everything()))
    stored, key = BlankedFilm.of(Film(read_picture(content)), ()), (KeyBox(finding, SITE),) if finding else ()
    case = replace(added_case(stored, content), **{"key": key, "labelled_by": AUTHORED, "published": True} | fields)
    services.cases.add(case, stored)
    return services.cases.get(case.id)


def import_cases(host, path, **options):
    with planned_import(host, path, **options) as plan:
        yield from plan.run()


def assign(services, name, cases, **rules):
    case_set = services.case_sets.save(CaseSet(name, tuple(case.id for case in cases)))
    return services.course.assignments.save(Assignment(name, name, case_set.case_ids, **rules))


def right(case):
    if case.normal:
        return Submission(request="normal")
    return Submission(boxes=[entry.box.as_list() for entry in case.key], text=case.findings[0].replace("_", " "))


def wrong(case):
    return Submission(boxes=[ELSEWHERE.as_list()], text="nodule") if case.normal else Submission(request="normal")


def let_time_pass(services, minutes):
    """Every exam was begun just this long ago."""
    with services.database.transaction() as session:
        for sitting in session.scalars(select(SittingRow)):
            sitting.started_at = utc_now() - timedelta(minutes=minutes)
