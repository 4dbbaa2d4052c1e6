"""When the server lets go of a visitor's films."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np

from agents.aura.agent import Conversation
from tools.film.film import Film
from tools.vision.study import Study
from ui.explain.open_film import OpenFilm
from ui.server import visitors as visiting
from ui.server.housekeeping import _repeat
from ui.server.visitors import Visitors


def arrive(visitors, name, models, uploaded=True):
    visitor = visitors.get(SimpleNamespace(token=name, learner=name))
    visitor.pages.add("page")
    visitor.add_film(OpenFilm(Conversation(Study(Film(np.zeros((100, 100), np.float32)), models)), uploaded=uploaded))
    return visitor


def test_a_film_outlasts_a_refresh_but_not_the_visit(models):
    visitors = Visitors()
    stays, refreshes, goes = (arrive(visitors, name, models) for name in ("stays", "refreshes", "goes"))
    refreshes.pages.add("new page")
    for visitor in (refreshes, goes):
        visitor.leave("page")
    visitors.sweep()
    assert len(goes.open_films) == 1
    visitors.sweep(time.monotonic() + visiting.LEFT_S + 1)
    assert [len(visitor.open_films) for visitor in (stays, refreshes, goes)] == [1, 1, 0]
    visitors.sweep(time.monotonic() + visiting.IDLE_S + 1)
    assert not stays.open_films


def test_a_demos_uploads_expire_and_its_samples_stay(models):
    visitors = Visitors(uploads_last_s=100)
    uploader, sampler = arrive(visitors, "uploader", models), arrive(visitors, "sampler", models, uploaded=False)
    uploader.keep_upload("id", b"not yet opened")
    visitors.sweep(time.monotonic() + 101)
    assert not uploader.open_films
    assert not uploader.uploads
    assert len(sampler.open_films) == 1


def test_under_pressure_earlier_films_go_before_anyones_current_one(models, monkeypatch):
    visitors = Visitors()
    oldest, _, busy = (arrive(visitors, name, models) for name in ("oldest", "busy", "busy"))
    current = list(busy.open_films)[-1]
    monkeypatch.setattr(visiting, "MOST_HELD_BYTES", 80_000)
    visitors.sweep()
    assert (len(oldest.open_films), list(busy.open_films)) == (1, [current])
    monkeypatch.setattr(visiting, "MOST_HELD_BYTES", 1)
    visitors.sweep()
    assert (len(oldest.open_films), list(busy.open_films)) == (0, [current])


def test_a_films_masks_and_maps_count_towards_what_is_held(rg1, models):
    study = Study(rg1, models)
    open_film = OpenFilm(Conversation(study))
    assert open_film.held_bytes == rg1.pixels.nbytes
    anatomy, heat = study.anatomy(), study.locate("mass").heat
    made = (rg1.working, heat, *anatomy.regions.values())
    assert open_film.held_bytes >= rg1.pixels.nbytes + sum(array.nbytes for array in made)
    assert Study(rg1, models, prior=study).result_bytes == study.result_bytes


def test_sweeping_goes_on_after_a_round_that_failed():
    sweep = Mock(side_effect=OSError)

    async def two_rounds():
        task = asyncio.create_task(_repeat(sweep, 0))
        while sweep.call_count < 2 and not task.done():
            await asyncio.sleep(0)
        task.cancel()

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread
        pool.submit(asyncio.run, two_rounds()).result()
    assert sweep.call_count >= 2
