"""A lecture hall, an exam and a large class, through the real app. Run it on an otherwise idle machine.

Every action is timed from when it was due, so a server that falls behind can't hide it by slowing its clients.
"""

import asyncio
import random
import subprocess
import tempfile
import threading
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median

import httpx
import numpy as np
import psutil
from playwright.sync_api import Page
from sqlalchemy import func, select

from scripts.benchmarks.classes import Turn, dicom_cases, enrol, fill_course, turns_for
from scripts.benchmarks.replay import PASSWORD, TYPED, Learner, Recording, recorder
from scripts.servers import HILUM, Address, hilum_environment, running_app
from scripts.training.data import arguments
from tools.cases.fallback import MASSES
from tools.course.assignments import Assignment
from tools.services import Services
from tools.settings import Settings
from tools.store.files import PREPARED_FOLDER
from tools.store.tables import TurnRow, utc_now

TURN_EVERY_S, TURNS_EACH = 10, 8
HALL, EXAM, CLASS = 300, 100, 400  # learners
EXAM_CASES, OPENED = 10, 3
CLASS_PAGES = ("assignments", "marks", "learners", "disputes", "practice")
REPEATS = 3
Row = tuple[str, str, str]  # what, its target, and what was measured


def hall(services: Services, share: float) -> Iterator[Row]:
    """Learners with accounts take turns in Tutor, on a new server as soon as it has fallen idle."""
    rehearser, *names = enrol(services, round(share * HALL) + 1)
    started = time.monotonic()
    with _serving(services) as url:
        disk_mb = sum(file.stat().st_size for file in (services.home / PREPARED_FOLDER).glob("*/*")) / 1e6
        yield (
            f"a class's first start, until its {len(services.cases.teaching_cases())} cases are prepared",
            "",
            f"{time.monotonic() - started:.0f} s, and {disk_mb:.0f} MB of disk",
        )
        with recorder(url, rehearser, "Tutor") as browser:
            with browser.step("arrive") as page:
                page.locator("#tutor-log .start").wait_for()
            with browser.step("next") as page:
                page.get_by_role("button", name="Next case", exact=True).click()
                _wait_for_film(page)
            with browser.step("turn") as page:
                with page.expect_response("**/read-back"):
                    page.locator("#tutor-reading input").fill(TYPED)
                page.get_by_role("button", name="Submit", exact=True).click()
                page.locator("#tutor-log .reply").wait_for()
        yield from asyncio.run(_lecture(services, url, browser.recording, names))


async def _lecture(services: Services, url: Address, recording: Recording, names: list[str]) -> list[Row]:
    learners = [Learner(url, recording) for _ in names]
    for learner, name in zip(learners, names, strict=True):
        await learner.sign_in(name)
        await learner.do("arrive", cached=True)
    turns_s: list[float] = []
    nexts_s: list[float] = []

    async def waited_s(due: float, action: Awaitable[None]) -> float:
        await asyncio.sleep(due - time.monotonic())
        await action
        return time.monotonic() - due

    async def learn(learner: Learner, start: float) -> None:
        pending: list[Turn] = []
        for number in range(TURNS_EACH):
            due = start + number * TURN_EVERY_S
            if not pending:  # the next case is due halfway between two turns
                nexts_s.append(await waited_s(due - TURN_EVERY_S / 2, learner.do("next", cached=True)))
                pending = turns_for(services, learner.scene["token"])
            turns_s.append(await waited_s(due, learner.do("turn", *pending.pop(0), cached=True)))

    before, start = _saved_turns(services), time.monotonic() + TURN_EVERY_S / 2
    with _usage(url) as used:
        await asyncio.gather(*(learn(each, start + random.uniform(0, TURN_EVERY_S)) for each in learners))
    film_mb = max(size for learner in learners for size in learner.film_bytes) / 1e6
    close_ups, edits = (sum(len(each.shown[kind]) for each in learners) for kind in ("close-up", "edit"))
    await asyncio.gather(*(learner.leave() for learner in learners))
    return [
        (
            f"{len(names)} learners, a turn each every {TURN_EVERY_S} s: 95th percentile",
            "1 s, with nothing lost",
            f"{np.percentile(turns_s, 95):.2f} s (median {median(turns_s):.2f} s); "
            f"{_saved_turns(services) - before} of {len(turns_s)} turns saved",
        ),
        (
            "their next case, with its film: 95th percentile",
            "",
            f"{np.percentile(nexts_s, 95):.2f} s (median {median(nexts_s):.2f} s) over {len(nexts_s)} cases",
        ),
        (
            "the server's CPU time for a turn, with its share of cases and debriefs",
            "",
            f"{1000 * used.cpu_s / len(turns_s):.0f} ms, in {used.peak_gb:.2f} GB at most",
        ),
        ("their debriefs' pictures", "", f"close-ups on {close_ups} cases, and an edit on {edits}"),
        ("the largest image that Tutor sent them", "0.4 MB", f"{film_mb:.2f} MB"),
    ]


def exam(services: Services, share: float) -> Iterator[Row]:
    """A class signs in with empty caches and begins an exam on DICOM films. Then it practises on the same films."""
    rehearser, *names = enrol(services, round(share * EXAM) + 1)
    paper = services.course.assignments.save(Assignment("Exam", "", dicom_cases(services, EXAM_CASES), exam=True))
    with _serving(services) as url:
        with recorder(url, rehearser, "Assigned") as browser:
            with browser.step("begin") as page:
                page.get_by_role("button", name="Read the rules").click()
                page.get_by_role("button", name="Begin the exam").click()
                _wait_for_film(page)
            with browser.step("practise") as page:
                page.goto(f"{url}/#Practice")
                page.locator("#tutor-log .start").wait_for()
        services.course.sittings.erase(rehearser)
        yield from asyncio.run(_sitting(services, url, browser.recording, names, paper))


async def _sitting(
    services: Services, url: Address, recording: Recording, names: list[str], paper: Assignment
) -> list[Row]:
    learners = [Learner(url, recording) for _ in names]

    async def begin(learner: Learner, name: str) -> None:
        await learner.sign_in(name)
        await learner.do("arrive")
        await learner.do("begin")

    async def look(learner: Learner) -> int:
        for number in range(2, OPENED + 1):
            await learner.zoom()
            await learner.press("course-log", do="paper", id=paper.id, number=number)
        return await learner.zoom()

    async def practise(learner: Learner, practice: Assignment) -> None:
        await learner.press("course-log", do="practise", id=practice.id)
        await learner.do("practise", cached=True)
        await learner.zoom()

    with _usage(url) as throughout:
        with _usage(url) as start:
            await asyncio.gather(*map(begin, learners, names))
        whole_mb = max(await asyncio.gather(*map(look, learners))) / 1e6
        services.course.assignments.save(replace(paper, closes_at=utc_now()))
        last = {"do": "time up", "id": paper.id, "number": OPENED, "text": "mass"}
        with _usage(url) as end:
            await asyncio.gather(*(each.press("course-log", [MASSES[0].as_list()], **last) for each in learners))
        services.course.assignments.release(services.course.assignments.get(paper.id))
        practice = services.course.assignments.save(Assignment("Practice", "", paper.case_ids))
        await asyncio.gather(*(practise(each, practice) for each in learners))
    first_mb = max(size for learner in learners for size in learner.film_bytes) / 1e6
    await asyncio.gather(*(learner.leave() for learner in learners))
    saved, requests = (
        len(services.course.marks.of_assignment(paper.id)),
        len(recording.steps["arrive"] + recording.steps["begin"]),
    )
    return [
        (
            f"the server's CPU time for {len(names)} learners to start an exam",
            "15 s",
            f"{start.cpu_s:.1f} s, for {requests} recorded requests each; all had a film after {start.wall_s:.0f} s",
        ),
        (f"its memory, with {len(names)} learners on DICOM cases", "1.8 GB", f"{throughout.peak_gb:.2f} GB at most"),
        (
            "a 1,841 by 1,955 DICOM film on the wire",
            "0.4 MB for a first view",
            f"{first_mb:.2f} MB, and {whole_mb:.1f} MB without loss on zooming",
        ),
        (
            "their last answers, sent at once as the exam closes",
            "",
            f"{saved} of {len(names)} saved, in {end.wall_s:.1f} s",
        ),
    ]


def course(services: Services, share: float) -> Iterator[Row]:
    """An educator opens each Class page, and runs the quick commands, on a large course."""
    educator, *names = enrol(services, round(share * CLASS) + 1)
    services.accounts.change(educator, role="educator")
    attempts = fill_course(services, names)
    with _serving(services) as url:
        pages_s = asyncio.run(_class_pages(url, educator))
    yield (
        f"a Class page, with {len(names)} learners and {attempts:,} attempts",
        "1 s",
        ", ".join(f"{page} {seconds:.2f} s" for page, seconds in pages_s.items()),
    )
    report = "There is a small left pleural effusion. No pneumothorax."
    commands = ["label", f"mark --case {services.cases.tutor_cases()[0].id}", "users list", "assignments list"]
    environment = hilum_environment(services.home, starter=services.settings.starter)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Hilum isn't compiled anew at each start

    def seconds(command: str) -> float:
        started = time.perf_counter()
        run = [HILUM, *command.split()]
        subprocess.run(run, input=report, text=True, env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    times = {command.split()[0]: [seconds(command) for _ in range(REPEATS)] for command in commands}
    yield (
        "`hilum label`, `mark`, `users` and `assignments`, from start to finish",
        "1.5 s",
        ", ".join(f"{name} {median(taken):.2f} s (first {taken[0]:.2f} s)" for name, taken in times.items()),
    )


async def _class_pages(url: Address, account: str) -> dict[str, float]:
    """The slowest of a few openings of each."""
    with httpx.Client(base_url=url, trust_env=False) as http:
        http.post("/login", data={"username": account, "password": PASSWORD})
        educator = Learner(url, Recording(http.get("/config").json()))
    await educator.sign_in(account)
    pages_s: dict[str, float] = {}
    for page in (*CLASS_PAGES, "results") * REPEATS:
        with _usage(url) as used:
            await educator.press("teach-log", do=page, id=1)
        pages_s[page] = max(used.wall_s, pages_s.get(page, 0))
    await educator.leave()
    return pages_s


class _Usage:
    wall_s = cpu_s = peak_gb = 0.0


@contextmanager
def _usage(url: Address) -> Iterator[_Usage]:
    """What the server uses during the block. Its resident memory is read 20 times a second."""
    server, used, over = psutil.Process(url.process.pid), _Usage(), threading.Event()

    def watch() -> None:
        while not over.wait(0.05):
            used.peak_gb = max(used.peak_gb, server.memory_info().rss / 1e9)

    threading.Thread(target=watch, daemon=True).start()
    started, cpu_s = time.monotonic(), sum(server.cpu_times()[:2])
    try:
        yield used
    finally:
        over.set()
    used.wall_s, used.cpu_s = time.monotonic() - started, sum(server.cpu_times()[:2]) - cpu_s


@contextmanager
def _serving(services: Services) -> Iterator[Address]:
    """The app, once it has loaded its models, prepared its cases and fallen idle."""
    with running_app(services.home, starter=services.settings.starter) as url:
        while psutil.Process(url.process.pid).cpu_percent(1) > 10:
            pass
        yield url


def _wait_for_film(page: Page) -> None:
    page.locator("canvas.original[data-ready=true]:visible").first.wait_for()


def _saved_turns(services: Services) -> int:
    with services.database.transaction() as session:
        return session.scalar(select(func.count()).select_from(TurnRow)) or 0


def main() -> None:
    parts = {part.__name__: part for part in (hall, exam, course)}
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--share", type=float, default=1, help="of the learners, for a smaller run")
    options = parser.parse_args()
    random.seed(options.seed)
    print("| what | target | measured |\n|---|---|---|")
    for name in options.parts:
        with tempfile.TemporaryDirectory() as home:
            services = Services(Settings(home=Path(home), offline=True, starter=options.data / "starter"))
            services.cases.everything()
            for row in parts[name](services, options.share):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
