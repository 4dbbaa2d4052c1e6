"""Hands the tools to smolagents. The agent's code only ever holds text, numbers and handles, never an image."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from smolagents import Tool
from smolagents.tools import get_json_schema

from agents.aura.edit_review_tools import EditReviewTools
from agents.aura.editing_tools import EditingTools
from agents.aura.marking_tools import MarkingTools
from agents.aura.measuring_tools import MeasuringTools
from agents.aura.note_tools import NoteTools
from agents.aura.patient_tools import PatientTools
from agents.aura.reading_tools import ReadingTools
from agents.aura.region_tools import RegionTools
from agents.aura.results import FailedResult, ToolResult
from agents.aura.sign_tools import SignTools
from agents.aura.study_tools import StudyTools
from agents.aura.workspace import FILM, Workspace
from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.errors import CancelledError, HilumError, InputError
from tools.findings.vocabulary import finding_id, same_family
from tools.text.additions import read_addition
from tools.text.questions.request import Part, Request

LONGEST_ARGUMENTS = 2500  # characters, of one call's together


class Toolbox:
    """The tools for one question, bound to one visitor's workspace, and limited to what the question allows."""

    def __init__(self, workspace: Workspace, request: Request) -> None:
        self.log: list[tuple[str, ToolResult]] = []  # each result, in order
        self._space = workspace
        self._edits = [part for part in request.parts if part.edits]
        # A "why" is answered with the film without its finding.
        self._edits += [replace(part, act="remove") for part in request.parts if part.act == "why"]
        self._closes_edit = any(part.act == "original" for part in request.parts)
        groups = (
            ReadingTools(workspace),
            MarkingTools(workspace),
            MeasuringTools(workspace),
            RegionTools(workspace),
            StudyTools(workspace),
            SignTools(workspace),
            PatientTools(workspace),
            NoteTools(),
            EditingTools(workspace),
            EditReviewTools(workspace),
        )
        self._tools = {name: method for group in groups for name, method in _methods(group).items()}

    def for_agent(self) -> list[Tool]:
        return [_AgentTool(method, self.run) for method in self._tools.values()]

    def run(self, name: str, *arguments: Any, **keywords: Any) -> ToolResult:
        """Runs a tool, then logs its result and draws its overlays."""
        before = self._space.counterfactual
        result = self.peek(name, *arguments, **keywords)
        if (made := self._space.counterfactual) and made is not before and made.winner:
            self._space.shown = made.winner
        self.log.append((name, result))
        for overlay in result.overlays:
            if not overlay.of_edit:  # those belong to the edit that is on show
                self._space.overlays[overlay.label] = overlay
        return result

    def peek(self, name: str, *arguments: Any, **keywords: Any) -> ToolResult:
        self._space.checkpoint()
        method = self._tools[name]
        try:
            if len(repr((arguments, keywords))) > LONGEST_ARGUMENTS:
                raise InputError("Those arguments are too long.")
            call = inspect.signature(method).bind(*arguments, **keywords)
            call.apply_defaults()
            if not self._is_allowed(name, call.arguments):
                raise InputError(
                    "The user didn't ask for that edit, so it wasn't made. Answer from the film as it is."
                )
            result, image = method(*arguments, **keywords), call.arguments.get("image") or FILM
            # The viewer draws on the current film only.
            return result if image == FILM or result.picture is not None else replace(result, of=image, overlays=())
        except CancelledError:
            raise
        except HilumError as error:
            return FailedResult(str(error))

    def _is_allowed(self, name: str, arguments: dict[str, Any]) -> bool:
        """Tells whether a call may run. Only a request makes an edit, and only the edit that it names."""
        if name == "make_candidate":
            if arguments["action"] == "add" and arguments["finding"] in ADDITIONS:
                return any(part.act == "add" and _may_add(part, arguments["finding"]) for part in self._edits)
            finding = finding_id(str(arguments["finding"]))
            return any(part.act == arguments["action"] and _may_edit(part, finding) for part in self._edits)
        if name in ("variation", "show_withheld"):
            return any(part.act == name for part in self._edits)
        return self._closes_edit or name != "close_edit"


def _may_edit(part: Part, finding: str) -> bool:
    return not part.findings or any(same_family(finding, named) for named in part.findings)


def _may_add(part: Part, kind: str) -> bool:
    shown = ADDITIONS[kind].findings
    return kind == read_addition(part.text).kind or not part.findings or any(_may_edit(part, each) for each in shown)


def _methods(group: object) -> dict[str, Callable[..., ToolResult]]:
    return {name: method for name, method in inspect.getmembers(group, inspect.ismethod) if not name.startswith("_")}


class _AgentTool(Tool):
    skip_forward_signature_validation = True

    def __init__(self, method: Callable[..., ToolResult], run: Callable[..., ToolResult]) -> None:
        schema = get_json_schema(method)["function"]
        self.name, self.description = schema["name"], schema["description"]
        self.inputs, self.output_type = schema["parameters"]["properties"], "object"
        self._run = run
        super().__init__()

    def forward(self, *arguments: Any, **keywords: Any) -> dict[str, Any]:
        return self._run(self.name, *arguments, **keywords).for_model()
