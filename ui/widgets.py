"""Hilum's own components, built on gr.HTML, and what every handler shares."""

import functools
import inspect
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import gradio as gr
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import escape

from agents.tutor.mastery import skill_name
from assets import asset_path
from tools.errors import HilumError
from tools.findings.vocabulary import name_of
from tools.vision.wording import capitalised

log = logging.getLogger(__name__)

# Model work gets its own lane, so that it never holds up a tutor turn.
Lane = Literal["models", "quick"]
LANE_WIDTH: dict[Lane, int] = {"models": 3, "quick": 24}

_templates = Environment(
    loader=FileSystemLoader(asset_path("templates")), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_templates.filters |= {"finding": name_of, "skill": skill_name, "capitalised": capitalised}


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(**values)


def _importing(module: str, body: str) -> str:
    return f"import(new URL('web/{module}.js', location.href).href).then(async (module) => {{ {body} }});"


def viewer(scene: dict[str, Any], elem_id: str) -> gr.HTML:
    """Its value is a token and the user's boxes. Python changes only `scene`, so it never overwrites them."""
    script = """
        const host = element.querySelector('.viewer-host');
        const viewer = await module.mountViewer(host, (value) => { props.value = value; });
        const show = () => viewer.show(JSON.parse(JSON.stringify(props.scene)));
        watch('scene', show);
        show();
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


def panel(elem_id: str, grow: bool = False) -> gr.HTML:
    """Server-rendered HTML. A button's `data-send` arrives as the data of its `select` event."""
    script = (
        "const updated = module.mountPanel(element, (data) => trigger('select', data)); "
        "watch('value', updated); updated();"
    )
    return gr.HTML(
        "",
        js_on_load=_importing("panel", script),
        apply_default_css=False,
        elem_id=elem_id,
        elem_classes=["hilum", *["grow"] * grow],
    )


def upload_button(label: str, most_bytes: int, elem_id: str) -> gr.HTML:
    """Gradio's own would keep the file, under its name, where other visitors can fetch it."""
    script = f"module.mountUpload(element, {most_bytes}, (data) => trigger('upload', data));"
    template = f'<label>{escape(label)}<input type="file"></label>'
    return gr.HTML(
        html_template=template,
        js_on_load=_importing("upload", script),
        apply_default_css=False,
        elem_id=elem_id,
        elem_classes="upload",
        min_width=110,
    )


def data_of(event: gr.EventData) -> dict[str, Any]:
    return event._data if isinstance(event._data, dict) else {}


@contextmanager
def _errors_shown() -> Iterator[None]:
    try:
        yield
    except HilumError as error:
        raise gr.Error(str(escape(str(error))), title="Hilum", print_exception=False) from None
    except Exception:
        log.exception("A handler failed")
        raise gr.Error(
            "Something went wrong, and the server's log has the details. Your work is as it was.",
            print_exception=False,
        ) from None


def on(
    triggers: Sequence[Any],
    handler: Callable[..., Any],
    inputs: Sequence[Any],
    outputs: Sequence[Any],
    lane: Lane = "quick",
    **options: Any,
) -> Any:
    """Connect a handler, with its errors put into words."""

    @functools.wraps(handler)
    def single(*arguments: Any) -> Any:
        with _errors_shown():
            return handler(*arguments)

    @functools.wraps(handler)
    def streaming(*arguments: Any) -> Iterator[Any]:
        with _errors_shown():
            yield from handler(*arguments)

    connect = triggers[0] if len(triggers) == 1 else functools.partial(gr.on, triggers)
    return connect(
        streaming if inspect.isgeneratorfunction(handler) else single,
        list(inputs),
        list(outputs),
        api_visibility="private",
        show_progress="hidden",
        concurrency_id=lane,
        concurrency_limit=LANE_WIDTH[lane],
        **options,
    )
