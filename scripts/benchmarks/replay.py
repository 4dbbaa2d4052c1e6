"""Records what Hilum's page sends in Chromium, and sends the same for many learners.

A browser for each learner would take far more of the machine than the server does. So one browser does each step
once, and a light client repeats its requests with its own session, case and words.
"""

import asyncio
import json
import re
import secrets
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx
from gradio_client.utils import apply_diff
from playwright.sync_api import Page, Request, sync_playwright

PASSWORD = "correct horse"
TYPED = "words that are typed"  # in a recording, where each learner's own words go
QUIET_S = 1.5  # a step is over when the page has sent nothing for this long
WAIT_S = 300
_JOIN, _STREAM, _HEARTBEAT = (f"/gradio_api/{route}" for route in ("queue/join", "queue/data", "heartbeat/"))


@dataclass(frozen=True)
class Sent:
    path: str
    body: str | None  # None for a GET


@dataclass
class Recording:
    """A page's layout, and its requests by step. The films and the streams of replies follow from the replies."""

    config: dict[str, Any] = field(default_factory=dict)
    steps: dict[str, list[Sent]] = field(default_factory=lambda: defaultdict(list))


class Recorder:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.recording = page, Recording()
        self._url, self._step, self._sent_at = url, "", 0.0
        page.on("request", self._note)

    @contextmanager
    def step(self, name: str) -> Iterator[Page]:
        self._step = name
        yield self.page
        self._sent_at = time.monotonic()
        while time.monotonic() - self._sent_at < QUIET_S:
            self.page.wait_for_timeout(100)

    def _note(self, request: Request) -> None:
        self._sent_at, path = time.monotonic(), request.url.removeprefix(self._url)
        if path.startswith("/") and not path.startswith((_STREAM, "/media/", "/login")):
            self.recording.steps[self._step].append(Sent(path, request.post_data))


@contextmanager
def recorder(url: str, account: str, place: str) -> Iterator[Recorder]:
    """A browser with an empty cache, which has signed in and recorded the step "arrive", at a place."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(1000 * WAIT_S)
        page.request.post(f"{url}/login", form={"username": account, "password": PASSWORD})
        recording = Recorder(page, url)
        recording.recording.config = page.request.get(f"{url}/config").json()
        with recording.step("arrive"):
            page.goto(f"{url}/#{place}")
            page.get_by_role("button", name="Sign out").wait_for()
        yield recording


class Learner:
    """Repeats a recording. Like the page, it keeps the values that the server gives, and fetches each new film."""

    def __init__(self, url: str, recording: Recording) -> None:
        self.http = httpx.AsyncClient(base_url=url, timeout=WAIT_S, verify=False, trust_env=False)
        self.scene: dict[str, Any] = {}  # that the viewer shows
        self.film_bytes: list[int] = []  # of each image that was fetched
        self.shown: dict[str, set[str]] = {"close-up": set(), "edit": set()}  # the attempts whose debriefs had one
        self._recording, self._session = recording, secrets.token_hex(6)
        self._events = {each["id"]: each for each in recording.config["dependencies"]}
        self._values: dict[int, Any] = {}  # by component
        self._viewer: dict[str, Any] = {}
        self._images: set[str] = set()
        self._replies: dict[str, asyncio.Queue[dict[str, Any]]] = defaultdict(asyncio.Queue)  # by event
        self._awaited: set[str] = set()
        self._listening: asyncio.Task[None] | None = None
        self._background: list[asyncio.Task[Any]] = []

    async def sign_in(self, account: str) -> None:
        await self.http.get("/login")
        form = {"username": account, "password": PASSWORD}
        response = await self.http.post("/login", data=form, headers={"Accept": "text/html"})
        if not response.is_redirect:
            raise RuntimeError(f"{account} couldn't sign in.")

    async def do(self, step: str, text: str = "", boxes: Sequence[object] = (), cached: bool = False) -> None:
        """Repeat a step with these words and boxes. `cached` leaves out the scripts and styles."""
        self._draw(boxes)
        for sent in self._recording.steps[step]:
            body = sent.body and sent.body.replace(TYPED, text)
            if sent.path.startswith(_HEARTBEAT):
                self._background.append(asyncio.create_task(self._fetch(_HEARTBEAT + self._session)))
            elif body and sent.path.startswith(_JOIN):
                event = json.loads(body)
                if not self._changes_of(self._events[event["fn_index"]]):
                    await self._send(event)
            elif body:
                (await self.http.post(sent.path, content=body)).raise_for_status()
            elif not cached:
                await self._fetch(sent.path)

    async def press(self, panel: str, boxes: Sequence[object] = (), **message: object) -> None:
        """Press a button of a server-rendered page, which the recording needn't have visited."""
        self._draw(boxes)
        components = self._recording.config["components"]
        target = next(each["id"] for each in components if each["props"].get("elem_id") == panel)
        event = next(each for each in self._events.values() if [target, "select"] in each["targets"])
        await self._send({"fn_index": event["id"], "data": [self._viewer], "event_data": message})

    async def zoom(self) -> int:
        return await self._fetch(f"/{self.scene['image']}")

    async def leave(self) -> None:
        for task in self._background:
            if task.done():
                task.result()  # raises what it raised
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        await self.http.aclose()

    def _draw(self, boxes: Sequence[object]) -> None:
        self._viewer = {"token": self.scene.get("token", ""), "boxes": boxes, "pointer": []}

    async def _fetch(self, path: str) -> int:
        """Returns the bytes on the wire. They aren't unpacked, as that is no work of the server's."""
        async with self.http.stream("GET", path, headers={"Accept-Encoding": "gzip, deflate"}) as response:
            response.raise_for_status()
            return sum([len(piece) async for piece in response.aiter_raw()])

    async def _send(self, event: dict[str, Any]) -> None:
        await self._follow(event, await self._join(event))

    async def _join(self, event: dict[str, Any]) -> str:
        wiring = self._events[event["fn_index"]]
        data = [self._value_of(*pair) for pair in zip(wiring["inputs"], event["data"], strict=True)]
        response = await self.http.post(_JOIN, json=event | {"data": data, "session_hash": self._session})
        identifier = response.raise_for_status().json()["event_id"]
        self._awaited.add(identifier)
        if not self._listening or self._listening.done():
            self._listening = asyncio.create_task(self._listen())
            self._background.append(self._listening)
        return identifier

    async def _follow(self, event: dict[str, Any], identifier: str) -> None:
        wiring, outputs, images = self._events[event["fn_index"]], None, []
        while True:
            reply = await asyncio.wait_for(self._replies[identifier].get(), WAIT_S)
            if not reply["success"]:
                raise RuntimeError(reply["output"])
            given, ended = reply["output"]["data"], reply["msg"] == "process_completed"
            outputs = given if ended or outputs is None else list(map(apply_diff, outputs, given))
            changed = self._take(dict(zip(wiring["outputs"], outputs, strict=False)))
            images += [asyncio.create_task(self._fetch(f"/{image}")) for image in self._new_images(changed)]
            for each in (each for each in self._events.values() if changed.keys() & self._changes_of(each)):
                # Such as the slow part of a debrief, for which a learner doesn't wait.
                further = {"fn_index": each["id"], "data": [self._viewer for _ in each["inputs"]]}
                self._background.append(asyncio.create_task(self._follow(further, await self._join(further))))
            if ended:
                self.film_bytes.extend(await asyncio.gather(*images))
                return

    def _value_of(self, component: int, recorded: Any) -> Any:
        if isinstance(recorded, dict) and "token" in recorded:
            return self._viewer
        return self._values.get(component) or recorded  # a field that the server has emptied holds what was typed

    async def _listen(self) -> None:
        while self._awaited:
            async with self.http.stream("GET", _STREAM, params={"session_hash": self._session}) as stream:
                async for line in stream.aiter_lines():
                    reply = json.loads(line.removeprefix("data:") or "{}")
                    if reply.get("msg") in ("process_generating", "process_completed"):
                        self._replies[reply["event_id"]].put_nowait(reply)
                    if reply.get("msg") == "process_completed":
                        self._awaited.discard(reply["event_id"])

    def _take(self, outputs: Mapping[int, Any]) -> dict[int, Any]:
        """Keeps the components' values, and returns those that have changed."""
        changed = {}
        for component, value in outputs.items():
            if isinstance(value, dict) and value.get("__type__") == "update":
                value = value.get("value", self._values.get(component))
            if value != self._values.get(component):
                self._values[component] = changed[component] = value
                if scene := re.search("data-scene='(.*?)'", str(value)):
                    self.scene = json.loads(scene[1])
        if 'class="close-up"' in str(changed):
            self.shown["close-up"].add(self.scene["token"])
        if self.scene.get("edited"):
            self.shown["edit"].add(self.scene["token"])
        return changed

    def _new_images(self, changed: Mapping[int, Any]) -> set[str]:
        html = " ".join(map(str, changed.values()))
        in_viewer = {f"{image}?first=1" for image in re.findall(r'": "(media/[\w-]+)', html)}
        new = {*in_viewer, *re.findall('src="(media/.*?)"', html)} - self._images
        self._images |= new
        return new

    @staticmethod
    def _changes_of(event: Mapping[str, Any]) -> list[int]:
        """The components whose change sends this event to the server."""
        return [component for component, kind in event["targets"] if kind == "change" and event["backend_fn"]]
