"""The read-back's route, which the Tutor tab and exams share, and its place in a Gradio page."""

from dataclasses import asdict

import gradio as gr
from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool

from tools.teaching.parsing.read_back import MOST_CORRECTIONS, Correction, read_back, written_report
from tools.teaching.schema import LONGEST_TEXT, StoredText

MOST_BYTES = 100_000


class _Draft(BaseModel):
    findings: StoredText = Field(default="", max_length=LONGEST_TEXT)
    text: StoredText = Field(default="", max_length=LONGEST_TEXT)
    corrections: list[Correction] = Field(default=[], max_length=MOST_CORRECTIONS)


async def read_back_route(request: Request) -> Response:
    """It is given words alone, and no case, so it can't tell anything of a key."""
    length = request.headers.get("content-length", "")
    try:
        within_limit = length.isdigit() and int(length) <= MOST_BYTES
        draft = _Draft.model_validate_json(await request.body() if within_limit else b"")
    except ValidationError:
        return JSONResponse({"error": f"An answer is text of at most {LONGEST_TEXT} characters."}, 400)
    _, found = await run_in_threadpool(read_back, written_report(draft.findings, draft.text), draft.corrections)
    return JSONResponse({"entries": [asdict(entry) for entry in found]})


def read_back_panel(findings: gr.Textbox, text: gr.Textbox) -> gr.HTML:
    """Shows what is understood of two fields. Its value is the learner's corrections, as JSON.

    `draft` names the attempt, under which the browser keeps the words through a reload. With none, nothing is shown.
    """
    template = (
        f'<hilum-read-back data-findings="#{findings.elem_id}" data-text="#{text.elem_id}" '
        'data-draft="${draft}"><input hidden></hilum-read-back>'
    )
    script = (
        "element.addEventListener('input', ({ target }) => { props.value = target.value; }); "
        "import(new URL('web/read_back.js', location.href).href);"
    )
    return gr.HTML(
        "", html_template=template, js_on_load=script, apply_default_css=False, elem_id="tutor-read-back", draft=""
    )
