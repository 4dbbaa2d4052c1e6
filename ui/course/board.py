"""What the Course, Cases and Class tabs share: a server-rendered page, with a viewer when it is about a film."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any
from weakref import WeakKeyDictionary

import gradio as gr

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.errors import HilumError, InputError
from tools.film.film import Film
from tools.film.geometry import Box
from tools.film.limits import MAX_FILE_BYTES
from tools.findings.vocabulary import name_of
from ui import widgets
from ui.scenes import COLOURS, Layer, Pane, Scene, film_item
from ui.server.access import Caller
from ui.server.media import MediaItem
from ui.server.visitors import Visitor, Visitors

LEARNERS_COLOUR = "#56c4ff"
MOST_HELD_FILMS = 3  # a case with its lateral and its prior; a page that has fetched a film keeps it
_MOUNT = """import(new URL('web/course.js', location.href).href).then((module) => {
    const updated = module.mountBoard(element, '%s', %d, trigger); watch('value', updated); updated(); });"""

_held_films: WeakKeyDictionary[Visitor, list[str]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Call:
    """One press of a button, with its form's fields. All of it comes from the page, so none of it is trusted."""

    visitor: Visitor
    caller: Caller
    message: Mapping[str, Any]
    viewer: Mapping[str, Any] = field(default_factory=dict)

    @property
    def educator(self) -> str:
        """Their name, for the record."""
        return self.caller.learner if self.caller.signed_in else "this host's educator"

    def text(self, name: str) -> str:
        return _storable(self.message.get(name) or "")

    def texts(self, name: str) -> list[str]:
        given = self.message.get(name)
        return [_storable(each) for each in given] if isinstance(given, list) else []

    def ticked(self, name: str) -> bool:
        return bool(self.message.get(name))

    def number(self, name: str) -> int:
        """0 where it is blank."""
        given = self.text(name).strip() or "0"
        if not (given.isdecimal() and len(given) < 10):
            raise InputError(f"The {name} must be a whole number.")
        return int(given)

    def time(self, name: str) -> datetime | None:
        try:
            return (
                datetime.fromisoformat(self.text(name)).astimezone(UTC).replace(tzinfo=None)
                if self.text(name)
                else None
            )
        except (ValueError, OverflowError):
            raise InputError("That isn't a date and time.") from None

    def shows(self, token: str) -> bool:
        return str(self.viewer.get("token")).startswith(f"{token}:")

    def boxes(self, token: str) -> list[Box]:
        """Those on the viewer, provided that it shows the scene with this token."""
        drawn = self.viewer.get("boxes")
        if not (self.shows(token) and isinstance(drawn, list)):
            return []
        return [Box.parse(corners) for corners in drawn]

    def upload(self) -> bytes:
        announced = self.message.get("upload")
        return self.visitor.take_upload(announced if isinstance(announced, dict) else {})

    def hold(self, content: bytes) -> dict[str, str]:
        """Keep an upload until its preview is confirmed. Returns what the page must then send as `upload`."""
        identifier = secrets.token_urlsafe(12)
        self.visitor.keep_upload(identifier, content)
        return {"id": identifier}

    def download(self, file_name: str, render: Callable[[], bytes], content_type: str, of: object = None) -> str:
        return self.visitor.media.url((file_name, of), MediaItem(render, content_type, file_name))

    def csv(self, file_name: str, text: Callable[[], str], of: object = None) -> str:
        return self.download(file_name, lambda: text().encode("utf-8-sig"), "text/csv", of)


@dataclass(frozen=True)
class Page:
    template: str
    place: Mapping[str, Any]  # the message that shows it again, after a reload
    values: Mapping[str, Any]
    scene: Scene | None = None
    live: bool = False  # it has no form to spoil, so it is refreshed whenever its tab is opened
    go_to_tab: str = ""


Action = Callable[[Call], Page | None]  # None leaves the page as it is


class Board:
    def __init__(
        self,
        name: str,
        visitors: Visitors,
        places: Mapping[str, Action],
        actions: Mapping[str, Action],
        educators_only: bool,
    ) -> None:
        """`places` only show something, and the first is the tab's home. `actions` may change something."""
        self._visitors, self._places, self._actions = visitors, places, {**places, **actions}
        with gr.Row(elem_classes="board"):
            with gr.Column(scale=3, min_width=480, elem_classes="board-film"):
                self._viewer = widgets.viewer(Scene().as_json(), f"{name}-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                self._panel = gr.HTML(
                    "",
                    js_on_load=_MOUNT % (name, MAX_FILE_BYTES),
                    apply_default_css=False,
                    elem_id=f"{name}-log",
                    elem_classes=["hilum", "grow"],
                )
        shown = [self._viewer, self._panel]
        widgets.on([self._panel.select], self.pressed, [self._viewer], shown, educators_only=educators_only)
        if educators_only:
            widgets.on_for_educators([self._panel.upload], self.pressed, [self._viewer], shown, "models")
            widgets.on_for_educators([self._panel.input], self.typed, [], [], trigger_mode="multiple")

    def pressed(self, viewer: Any, event: gr.EventData, request: gr.Request) -> Any:
        page = self._act(viewer, event, request)
        if page is None:
            return gr.skip()
        html = widgets.render(f"course/{page.template}.html", page=page, nonce=secrets.token_hex(4), **page.values)
        return {self._panel: html, self._viewer: gr.update(scene=(page.scene or Scene()).as_json())}

    def typed(self, event: gr.EventData, request: gr.Request) -> None:
        self._act(None, event, request)

    def _act(self, viewer: Any, event: gr.EventData, request: gr.Request) -> Page | None:
        visitor, caller, message = self._visitors.of(request), Caller.of(request.request), widgets.data_of(event)
        call = Call(visitor, caller, message, viewer if isinstance(viewer, dict) else {})
        if call.text("do") == "recall":
            return self._recall(call)
        if call.text("do") not in self._actions:
            raise InputError("This page is out of date. Reload it.")
        return self._actions[call.text("do")](call)

    def _recall(self, call: Call) -> Page | None:
        place, home = call.message.get("place"), next(iter(self._places.values()))
        earlier = Call(call.visitor, call.caller, place if isinstance(place, dict) else {})
        try:
            return self._places.get(earlier.text("do"), home)(earlier)
        except HilumError:  # what it showed has gone
            return home(call)


def film_scene(
    call: Call, case: Case, film: Film, lateral: Film | None, prior: Film | None, token: str, **options: Any
) -> Scene:
    def url(shown: Film, sha256: str | None) -> str:
        return _film_url(call.visitor, str(sha256), film_item(shown.pixels))

    beside = []
    if prior:
        label = f"Prior, {case.prior_interval}" if case.prior_interval else "Prior"
        beside.append(Pane(label, url(prior, case.prior_sha256), prior.width, prior.height))
    if lateral:
        beside.append(Pane("Lateral", url(lateral, case.lateral_sha256), lateral.width, lateral.height, linked=False))
    image = url(film, case.film_sha256)
    return Scene(token, image, film.width, film.height, film.spacing_mm, sides=True, beside=beside, **options)


def case_scene(call: Call, library: CaseLibrary, case: Case, token: str, **options: Any) -> Scene:
    return film_scene(call, case, library.film(case), library.lateral(case), library.prior(case), token, **options)


def _film_url(visitor: Visitor, sha256: str, item: MediaItem) -> str:
    """Only the latest few films are held, as each holds its pixels."""
    held = _held_films.setdefault(visitor, [])
    held[:] = [*(other for other in held if other != sha256), sha256]
    while len(held) > MOST_HELD_FILMS:
        visitor.media.discard(held.pop(0))
    return visitor.media.url(sha256, item)


def key_layers(case: Case, prefix: str = "Key: ") -> list[Layer]:
    return [
        Layer(
            prefix + name_of(finding),
            COLOURS[number % len(COLOURS)],
            [entry.box.as_list() for entry in case.key if entry.finding == finding],
        )
        for number, finding in enumerate(case.findings)
    ]


def boxes_layer(label: str, boxes: Sequence[Sequence[float]], colour: str = LEARNERS_COLOUR) -> list[Layer]:
    return [Layer(label, colour, [list(box) for box in boxes], dashed=True)] if boxes else []


def _storable(value: object) -> str:
    """Half an emoji, or a NUL, is more than a database can keep."""
    return str(value).encode("utf-8", "replace").decode().replace("\0", "")
