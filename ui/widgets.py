"""Hilum's own components, built on gr.HTML, and what every handler shares."""

import functools
import inspect
import json
import logging
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import gradio as gr
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import escape

from assets import asset_path
from tools.errors import HilumError
from tools.findings.vocabulary import name_of
from tools.spare_time import note_action
from tools.teaching.learner.mastery import skill_name
from tools.text.prose import capitalised
from ui.gradio_adapter import Last, current_request
from ui.scenes import Scene
from ui.server.access import Caller

log = logging.getLogger(__name__)

Updates = dict[Any, Any]  # what a handler returns: a new value, or a gr.update, by component
Stream = Generator[Updates, None, Updates | None]  # what a handler yields as it works, and then what it returns

# Model work gets its own lane, so that it never holds up a tutor turn.
# The quick lane is wide because a class's turns may all be waiting for a language model.
# So is the debriefs', whose handlers only wait for pictures that are made in spare time.
# The course's is narrow: more threads only take the interpreter from the one that notes when each answer arrives.
Lane = Literal["models", "debriefs", "quick", "course"]
LANE_WIDTH: dict[Lane, int] = {"models": 3, "debriefs": 300, "quick": 80, "course": 3}

_templates = Environment(
    loader=FileSystemLoader(asset_path("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"finding": name_of, "skill": skill_name, "capitalised": capitalised}


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(**values)


def compile_templates() -> None:
    for name in _templates.list_templates():
        _templates.get_template(name)


def _importing(module: str, body: str) -> str:
    return f"import(new URL('web/{module}.js', location.href).href).then(async (module) => {{ {body} }});"


def calling(module: str, function: str, *arguments: object) -> str:
    """An event's `js` that calls a function of a module in assets/web."""
    call = f"module.{function}(...{json.dumps(arguments)});"
    return f"() => {{ {_importing(module, call)} }}"


def viewer(scene: dict[str, Any], elem_id: str) -> gr.HTML:
    """Its value is a token and the user's boxes, and Python never updates it.

    It starts on `scene`, and then shows the `data-scene` of its tab's log or `scene_slot`. Gradio drops a change of a
    component's own props while another event is under way, which would leave the last case's film on the screen.
    """
    script = """
        const host = element.querySelector('.viewer-host');
        const first = JSON.parse(JSON.stringify(props.scene));
        await module.mountViewer(host, first, (value) => { props.value = value; });
    """
    value = {"token": "", "boxes": [], "pointer": []}
    template = '<div class="viewer-host"></div>'
    return gr.HTML(
        value,
        html_template=template,
        js_on_load=_importing("viewer", script),
        apply_default_css=False,
        elem_id=elem_id,
        scene=scene,
    )


def panel(elem_id: str, grow: bool = False, wakes: bool = False, module: str = "panel") -> gr.HTML:
    """Server-rendered HTML. A button's `data-send` arrives as the data of its `select` event.

    One that `wakes` sends `expand` each time that its tab is opened. `module` has its `mountPanel`, in assets/web.
    """
    wake = "(data) => trigger('expand', data)" if wakes else "null"
    script = (
        f"const updated = module.mountPanel(element, (data) => trigger('select', data), {wake}); "
        "watch('value', updated); updated();"
    )
    return gr.HTML(
        "",
        js_on_load=_importing(module, script),
        apply_default_css=False,
        elem_id=elem_id,
        elem_classes=["hilum", "grow"] if grow else ["hilum"],
    )


def scene_slot(elem_id: str) -> gr.HTML:
    """Unseen. It takes `slotted` scenes, for a tab whose scene can change without its log."""
    slot = panel(elem_id)
    slot.elem_classes = ["scene-slot"]
    return slot


def slotted(scene: Scene) -> str:
    return render("scene_slot.html", scene=scene.as_json())


def board_panel(name: str, most_bytes: int) -> gr.HTML:
    """Server-rendered pages with forms. gradio_adapter.js says which event carries what."""
    script = (
        f"const updated = module.mountBoard(element, {json.dumps(name)}, {most_bytes}, trigger); "
        "watch('value', updated); updated();"
    )
    return gr.HTML(
        "",
        js_on_load=_importing("course", script),
        apply_default_css=False,
        elem_id=f"{name}-log",
        elem_classes=["hilum", "grow"],
    )


def upload_button(
    label: str, most_bytes: int, elem_id: str, visible: bool = True, multiple: bool = False, drops: bool = True
) -> gr.HTML:
    """Gradio's own would keep the file, under its name, where other visitors can fetch it."""
    script = f"module.mountUpload(element, {most_bytes}, (data) => trigger('upload', data));"
    attributes = ("multiple " if multiple else "") + ("" if drops else "data-no-drops")
    template = f'<label>{escape(label)}<input type="file" {attributes}></label>'
    return gr.HTML(
        html_template=template,
        js_on_load=_importing("upload", script),
        apply_default_css=False,
        elem_id=elem_id,
        elem_classes="upload",
        visible=visible,
    )


@contextmanager
def _errors_shown(as_html: bool) -> Iterator[None]:
    try:
        yield
    except HilumError as error:
        words = str(escape(str(error))) if as_html else str(error)
        raise gr.Error(words, title="Hilum", print_exception=False) from None
    except Exception as error:
        # Where, and of what kind. The message may quote a user's text or a file's header.
        log.error("A handler failed: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        raise gr.Error(
            "Something went wrong, and the server's log says where. Your work is as it was.", print_exception=False
        ) from None


def _guarded(handler: Callable[..., Any], educators_only: bool = False, for_page: bool = True) -> Callable[..., Any]:
    """The handler, with its caller checked and its errors put into words."""

    def admit() -> None:
        note_action()
        Caller.of(current_request()).admit(educators_only)

    @functools.wraps(handler)
    def single(*arguments: Any) -> Any:
        with _errors_shown(as_html=for_page):
            admit()
            return handler(*arguments)

    @functools.wraps(handler)
    def streaming(*arguments: Any) -> Iterator[Any]:
        with _errors_shown(as_html=for_page):
            admit()
            last = yield from handler(*arguments)
        if last is not None:
            yield Last(last)
        if for_page:
            # When a generator ends, Gradio sends its last output again, which by then may paint over another film.
            # If there was none, it clears the outputs.
            yield gr.skip()

    return streaming if inspect.isgeneratorfunction(handler) else single


def on(
    triggers: Sequence[Any],
    handler: Callable[..., Any],
    inputs: Sequence[Any],
    outputs: Sequence[Any],
    lane: Lane = "quick",
    educators_only: bool = False,
    **options: Any,
) -> Any:
    """Connect a handler to the page."""
    connect = triggers[0] if len(triggers) == 1 else functools.partial(gr.on, triggers)
    return connect(
        _guarded(handler, educators_only),
        list(inputs),
        list(outputs),
        api_visibility="private",
        show_progress="hidden",
        concurrency_id=lane,
        concurrency_limit=LANE_WIDTH[lane],
        **options,
    )


on_for_educators = functools.partial(on, educators_only=True)


def route(handler: Callable[..., Any], lane: Lane = "quick") -> None:
    """Offer a handler, under its own name, to gradio_client."""
    guarded = _guarded(handler, for_page=False)
    gr.api(guarded, api_name=handler.__name__, concurrency_id=lane, concurrency_limit=LANE_WIDTH[lane])
