"""A program that uses the app over HTTP as the page does, so that it can also try what the page wouldn't."""

import json
import secrets
from collections.abc import Iterator
from typing import Any

import httpx

PASSWORD = "correct horse"


class Caller:
    def __init__(self, url: str, name: str | None = None, cookies: dict[str, str] | None = None) -> None:
        self.http, self.session = httpx.Client(base_url=url, cookies=cookies, timeout=120), secrets.token_hex(6)
        if name:
            self.http.post("/login", data={"username": name, "password": PASSWORD}).raise_for_status()
        self.config = self.http.get("/config").json()

    def join(self, index: int, data: list[Any], event: object = None) -> httpx.Response:
        body = {"fn_index": index, "data": data, "event_data": event, "session_hash": self.session}
        return self.http.post("/gradio_api/queue/join", json=body)

    def messages(self, index: int, data: list[Any], event: object = None) -> Iterator[dict[str, Any]]:
        self.join(index, data, event).raise_for_status()
        with self.http.stream("GET", "/gradio_api/queue/data", params={"session_hash": self.session}) as stream:
            for line in stream.iter_lines():
                if line.startswith("data:"):
                    yield (message := json.loads(line.removeprefix("data:")))
                    if message["msg"] == "process_completed":
                        return

    def index_of(self, route: str) -> int:
        return next(each["id"] for each in self.config["dependencies"] if each["api_name"] == route)

    def call(self, route: str, *data: object) -> Any:
        """A documented route's result, or the words of its error. Like gradio_client, it fills in what is left out."""
        handler = next(each for each in self.config["dependencies"] if each["api_name"] == route)
        *_, last = self.messages(handler["id"], [*data, *[None] * (len(handler["inputs"]) - len(data))])
        return last["output"]["data"][0] if last["success"] else last["output"]["error"]

    def next_case(self, topic: str | None = None) -> str:
        return self.call("tutor_next", topic, "default")["attempt"]

    def turn(self, attempt: str, text: str, number: int | None = None, boxes: object = None) -> Any:
        return self.call("tutor_turn", attempt, boxes, text, None, number)

    def upload(self, content: bytes) -> Any:
        return self.http.post("/uploads", content=content).json()
