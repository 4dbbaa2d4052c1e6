"""What Teach and assigned work share: a server-rendered page, with a viewer when it is about a film."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import gradio as gr

from tools.errors import HilumError, InputError
from tools.film.geometry import Box
from tools.film.limits import MAX_FILE_BYTES
from ui import widgets
from ui.gradio_adapter import data_of
from ui.scenes import Scene
from ui.server.access import Caller
from ui.server.media import MediaItem
from ui.server.visitors import Visitor, Visitors


@dataclass(frozen=True)
class FormPost:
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

    def download(self, item: MediaItem, of: object = None) -> str:
        return self.visitor.media.url((item.download_name, of), item)

    def csv(self, file_name: str, text: Callable[[], str], of: object = None) -> str:
        return self.download(MediaItem(lambda: text().encode("utf-8-sig"), "text/csv", file_name), of)


@dataclass(frozen=True)
class BoardPage:
    template: str
    place: Mapping[str, Any]  # the message that shows it again, after a reload
    values: Mapping[str, Any]
    scene: Scene | None = None
    live: bool = False  # it has no form to spoil, so it is refreshed whenever its tab is opened
    go_to_tab: str = ""


FormHandler = Callable[[FormPost], BoardPage | None]  # None leaves the page as it is


class Board:
    def __init__(
        self,
        name: str,
        visitors: Visitors,
        places: Mapping[str, FormHandler],
        actions: Mapping[str, FormHandler],
        educators_only: bool,
        sections: Callable[[], Mapping[str, bool]] = dict,
    ) -> None:
        """`places` only show something, and the first is the tab's home. `actions` may change something."""
        self._visitors, self._places, self._actions = visitors, places, {**places, **actions}
        self._sections = sections
        with gr.Row(elem_classes="board"):
            with gr.Column(scale=3, min_width=480, elem_classes="board-film"):
                self._viewer = widgets.viewer(Scene().as_json(), f"{name}-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                self._panel = widgets.board_panel(name, MAX_FILE_BYTES)
        shown = [self._panel]
        if educators_only:
            widgets.on_for_educators([self._panel.select], self.pressed, [self._viewer], shown)
            widgets.on_for_educators([self._panel.upload], self.pressed, [self._viewer], shown, "models")
            widgets.on_for_educators([self._panel.input], self.typed, [], [], trigger_mode="multiple")
        else:
            # A page sends nothing on an event while the last one is pending, and the clock's can't wait for that.
            for event in (self._panel.select, self._panel.submit):
                widgets.on([event], self.pressed, [self._viewer], shown, "course")
        if "drawn" in actions:
            widgets.on_for_educators([self._viewer.change], self.drawn, [self._viewer], [], trigger_mode="always_last")

    def pressed(self, viewer: Any, event: gr.EventData, request: gr.Request) -> Any:
        page = self._act(viewer, data_of(event), request)
        if page is None:
            return gr.skip()
        frame = {"page": page, "no_scene": Scene(), "sections": self._sections, "nonce": secrets.token_hex(4)}
        return widgets.render(f"course/{page.template}.html", **frame, **page.values)

    def typed(self, event: gr.EventData, request: gr.Request) -> None:
        self._act(None, data_of(event), request)

    def drawn(self, viewer: Any, request: gr.Request) -> None:
        self._act(viewer, {"do": "drawn"}, request)

    def _act(self, viewer: Any, message: Mapping[str, Any], request: gr.Request) -> BoardPage | None:
        visitor, caller = self._visitors.of(request), Caller.of(request.request)
        call = FormPost(visitor, caller, message, viewer if isinstance(viewer, dict) else {})
        if call.text("do") == "recall":
            return self.recall(call)
        if call.text("do") not in self._actions:
            raise InputError("This page is out of date. Reload it.")
        return self._actions[call.text("do")](call)

    def recall(self, call: FormPost) -> BoardPage | None:
        place, home = call.message.get("place"), next(iter(self._places.values()))
        earlier = FormPost(call.visitor, call.caller, place if isinstance(place, dict) else {})
        try:
            return self._places.get(earlier.text("do"), home)(earlier)
        except HilumError:  # what it showed has gone
            return home(call)


def _storable(value: object) -> str:
    """Half an emoji, or a NUL, is more than a database can keep."""
    return str(value).encode("utf-8", "replace").decode().replace("\0", "")
