"""A lecture hall, a public demo and an exam, through the real app. `scripts.benchmarks.speed` runs them.

Every action is timed from when it was due, so a server that falls behind can't hide it by slowing its clients.
"""

import asyncio
import json
import random
import secrets
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil
from sqlalchemy import func, select

from tests.callers import Caller
from tests.servers import running_app
from tests.ui.course.pages import handler_of
from tools.cases.fallback import MASSES, packaged_film
from tools.cases.film_store import BlankedFilm
from tools.cases.importers.draft import added_case
from tools.cases.key import KeyBox
from tools.course.assignments import Assignment
from tools.film.files import read_film
from tools.services import Services
from tools.store.tables import AttemptRow, TurnRow, utc_now

TURN_EVERY_S, TURNS_EACH = 10, 8
MISS = [[0.45, 0.9, 0.55, 0.98]]
Row = tuple[str, str]


class Client:
    """One visitor, calling the routes as gradio_client does. It is light, as it shares the server's cores."""

    def __init__(self, url: str, routes: dict[str, int]) -> None:
        self.http = httpx.AsyncClient(base_url=url, timeout=300, verify=False, trust_env=False)
        self._routes, self._session = routes, secrets.token_hex(6)

    async def call(self, route: str, *data: object, event: object = None) -> dict[str, Any]:
        body = {"event_data": event, "fn_index": self._routes[route], "data": data, "session_hash": self._session}
        (await self.http.post("/gradio_api/queue/join", json=body)).raise_for_status()
        stream = await self.http.get("/gradio_api/queue/data", params={"session_hash": self._session})
        messages = [json.loads(line[5:]) for line in stream.text.split("\n") if line.startswith("data:")]
        last = next(message for message in messages if message["msg"] == "process_completed")
        if not last["success"]:
            raise RuntimeError(last["output"]["error"])
        return last["output"]["data"][0]


def routes_of(url: str) -> dict[str, int]:
    return {each["api_name"]: each["id"] for each in httpx.get(f"{url}/config", timeout=120).json()["dependencies"]}


def turns_for(services: Services, attempt: str) -> list[tuple[str, object]]:
    """Two misses, a question and the right answer."""
    with services.database.transaction() as session:
        case = services.cases.everything()[session.get_one(AttemptRow, attempt).case_id]
    answer = " and ".join(case.findings) or "No abnormality", [entry.box.as_list() for entry in case.key]
    return [("nodule", MISS), ("mass", MISS), ("What does an effusion look like?", None), answer]


async def learn(client: Client, services: Services, start: float, every_s: float) -> dict[str, list[float]]:
    waits_s: dict[str, list[float]] = {"turn": [], "next": []}
    pending: list[tuple[str, object]] = []
    for number in range(TURNS_EACH):
        due = start + number * every_s
        if not pending:  # the next case is due halfway between two turns
            await asyncio.sleep(due - every_s / 2 - time.monotonic())
            attempt = (await client.call("tutor_next", None, "default"))["attempt"]
            waits_s["next"].append(time.monotonic() - due + every_s / 2)
            pending = turns_for(services, attempt)
        await asyncio.sleep(due - time.monotonic())
        text, boxes = pending.pop(0)
        if (await client.call("tutor_turn", attempt, boxes, text, None, None))["complete"]:
            pending = []
        waits_s["turn"].append(time.monotonic() - due)
    return waits_s


def saved_turns(services: Services) -> int:
    with services.database.transaction() as session:
        return session.scalar(select(func.count()).select_from(TurnRow)) or 0


async def hall(services: Services, learners: int) -> list[Row]:
    with running_app(services.home, starter=services.settings.starter) as url:
        routes, server = routes_of(url), psutil.Process(url.process.pid)
        # A class meets the cases for the first time only once, so that isn't what is timed.
        for _ in range(len(services.cases.tutor_cases()) // 2):
            await learn(Client(url, routes), services, time.monotonic(), 0)
        clients, before = [Client(url, routes) for _ in range(learners)], saved_turns(services)
        start, cpu_s = time.monotonic() + TURN_EVERY_S, sum(server.cpu_times()[:2])
        waits = await asyncio.gather(
            *(learn(client, services, start + random.uniform(0, TURN_EVERY_S), TURN_EVERY_S) for client in clients)
        )
        cpu_s = sum(server.cpu_times()[:2]) - cpu_s
    turns_s, nexts_s = ([wait for each in waits for wait in each[kind]] for kind in ("turn", "next"))
    return [
        (
            f"{learners} learners, a turn each every {TURN_EVERY_S} s: 95th percentile",
            f"{np.percentile(turns_s, 95):.2f} s a turn, {np.percentile(nexts_s, 95):.2f} s for the next case; "
            f"{saved_turns(services) - before} of {len(turns_s)} turns saved",
        ),
        ("The server's CPU time for each of those actions", f"{1000 * cpu_s / (len(turns_s) + len(nexts_s)):.0f} ms"),
    ]


async def demo(services: Services, visitors: int) -> list[Row]:
    """Each visitor uploads a film, asks about it, and takes a turn with the tutor. None leaves."""
    files, resident_mb = sorted(Path(str(services.settings.starter)).glob("*.[pj][np]g")), []
    settings = {"starter": services.settings.starter, "demo_actions_per_minute": 10**6}
    with running_app(services.home, arguments=["--demo"], **settings) as url:
        routes, server = routes_of(url), psutil.Process(url.process.pid)
        for number in range(visitors):
            client = Client(url, routes)
            upload = await client.http.post("/uploads", content=files[number % len(files)].read_bytes())
            await client.call("explain", "What is abnormal?", upload.json()["id"], None, None, None, None)
            attempt = (await client.call("tutor_next", None, "default"))["attempt"]
            await client.call("tutor_turn", attempt, MISS, "nodule", None, None)
            resident_mb.append(server.memory_info().rss / 1e6)
    return [(f"Memory with {visitors} demo visitors", f"{resident_mb[-1]:.0f} MB, {max(resident_mb):.0f} MB at most")]


async def exam(services: Services, learners: int) -> list[Row]:
    """A class opens three cases from DICOM, and every page's clock then runs out at the same moment."""
    film = read_film(packaged_film("RG1_UNCR.dcm"))
    cases = []
    for pixels in (film.pixels, film.pixels[:, ::-1], 1 - film.pixels):
        stored = BlankedFilm.of(film.with_pixels(pixels), ())
        cases.append(replace(added_case(stored, stored.content), key=(KeyBox("mass", MASSES[0]),)))
        services.cases.add(cases[-1], stored)
    paper = services.course.assignments.save(Assignment("Exam", "", tuple(case.id for case in cases), exam=True))
    with running_app(services.home, starter=services.settings.starter) as url:
        layout, server = Caller(url), psutil.Process(url.process.pid)
        routes = {event: handler_of(layout, "course", event) for event in ("select", "submit")}
        layout.call(
            "explain", "What is abnormal?", None, services.cases.samples()[0].id
        )  # so that the models are loaded
        clients, before_mb = [Client(url, routes) for _ in range(learners)], server.memory_info().rss / 1e6

        async def look(client: Client) -> str:
            for do, number in (("begin", 1), ("paper", 2), ("paper", 3)):
                shown = await client.call("select", {}, event={"do": do, "id": paper.id, "number": number})
                (await client.http.get(shown["props"]["scene"]["image"])).raise_for_status()
            return shown["props"]["scene"]["token"]

        tokens = await asyncio.gather(*map(look, clients))
        after_mb, ended = server.memory_info().rss / 1e6, time.monotonic()
        services.course.assignments.save(replace(paper, closes_at=utc_now()))
        message = {"do": "time up", "id": paper.id, "number": 3, "text": "mass"}
        viewers = [{"token": token, "boxes": [MASSES[0].as_list()]} for token in tokens]
        await asyncio.gather(
            *(client.call("submit", viewer, event=message) for client, viewer in zip(clients, viewers, strict=True))
        )
        took_s = time.monotonic() - ended
    saved = len(services.course.marks.of_assignment(paper.id))
    services.course.assignments.remove(paper)
    return [
        (f"Memory as {learners} learners open three cases from DICOM", f"{before_mb:.0f} MB, then {after_mb:.0f} MB"),
        ("Their last answers, sent at once as the exam closes", f"{saved} of {learners} saved, in {took_s:.0f} s"),
    ]


def load_rows(services: Services, parts: list[str], people: int) -> Iterator[Row]:
    for part in (hall, demo, exam):
        if part.__name__ in parts:
            yield from asyncio.run(part(services, people))
