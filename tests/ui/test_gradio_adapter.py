import asyncio

import gradio as gr
import pytest
from fastapi import FastAPI

from ui.gradio_adapter import Last, lighten_events


def event_of(lightened):
    """A function that runs one event, given its inputs and its handler's result by position."""
    results = []
    with gr.Blocks(analytics_enabled=False) as page:
        parts = [gr.HTML("", draft=""), gr.Textbox(), gr.Number(precision=0), gr.Dropdown(["a"]), gr.Checkbox()]
        outputs = [*parts, gr.Column(), gr.Markdown()]
        gr.Button().click(lambda *given: results.append(given) or results[0], parts, outputs)
    gr.mount_gradio_app(FastAPI(), page, "/")
    if lightened:
        lighten_events(page)

    def run(inputs, result):
        results[:] = [{outputs[place]: value for place, value in result.items()} or gr.skip()]
        sent = asyncio.run(page.process_api(0, inputs, page.state_holder["session"]))["data"]
        return results[1], sent

    return run


@pytest.fixture(scope="module")
def both():
    return event_of(False), event_of(True)


@pytest.mark.parametrize(
    "result",
    [
        {},
        {0: "<p>log</p>", 1: "", 2: 3, 3: "a", 4: False, 6: "  # words"},
        {0: gr.update(draft="x"), 1: gr.update(value="", placeholder="Say"), 5: gr.update(visible=False)},
        {1: None, 2: gr.update(value=None, visible=None), 6: gr.update(value="  a", visible=True)},
    ],
)
def test_a_lightened_event_takes_and_gives_what_gradio_would(both, result):
    inputs = [{"boxes": []}, 7, 2.4, "a", True]
    plain, light = (run(inputs, {place: _copy(value) for place, value in result.items()}) for run in both)
    assert light == plain


def test_input_is_still_checked_against_the_choices_that_its_page_was_given():
    run = event_of(True)
    with pytest.raises(gr.Error, match="not in the list"):
        run(["", "", 1, "b", True], {})
    run(["", "", 1, "a", True], {3: gr.update(choices=["b"])})
    assert run(["", "", 1, "b", True], {})[0][3] == "b"


@pytest.mark.parametrize(("before", "goes_on"), [([], False), (["so far"], True)])
def test_a_generator_whose_first_updates_are_its_last_ends_at_once(before, goes_on):
    def handler():
        yield from before
        yield Last({log: "whole"})

    with gr.Blocks(analytics_enabled=False) as page:
        log = gr.HTML()
        gr.Button().click(handler, [], [log])
    gr.mount_gradio_app(FastAPI(), page, "/")
    lighten_events(page)
    sent = asyncio.run(page.process_api(0, [], page.state_holder["session"]))
    assert (sent["data"], sent["is_generating"]) == (before or ["whole"], goes_on)


def _copy(value):
    """Gradio takes the value out of an update."""
    return dict(value) if isinstance(value, dict) else value
