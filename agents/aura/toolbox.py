"""Hands the tools to smolagents. The agent's code only ever holds text, numbers and handles, never an image."""

import inspect
from collections.abc import Callable
from typing import Any

from smolagents import Tool
from smolagents.tools import get_json_schema

from agents.aura.editing_tools import EditingTools
from agents.aura.reading_tools import ReadingTools
from agents.aura.workspace import ToolResult, Workspace
from tools.errors import CancelledError, HilumError


class AgentTool(Tool):
    skip_forward_signature_validation = True

    def __init__(
        self, method: Callable[..., ToolResult], workspace: Workspace, log: list[tuple[str, ToolResult]]
    ) -> None:
        schema = get_json_schema(method)["function"]
        self.name, self.description = schema["name"], schema["description"]
        self.inputs, self.output_type = schema["parameters"]["properties"], "object"
        self._method, self._workspace, self._log = method, workspace, log
        super().__init__()

    def forward(self, *arguments: Any, **keywords: Any) -> dict[str, Any]:
        self._workspace.checkpoint()
        try:
            result = self._method(*arguments, **keywords)
        except CancelledError:
            raise
        except HilumError as error:
            result = ToolResult(str(error), {"failed": True})
        self._log.append((self.name, result))
        for overlay in result.overlays:
            self._workspace.overlays[overlay.label] = overlay
        return {"summary": result.summary, **result.facts}


def build_tools(workspace: Workspace, log: list[tuple[str, ToolResult]]) -> list[Tool]:
    """New tools for each run, bound to one visitor's workspace. Each result is appended to `log`."""
    return [
        AgentTool(method, workspace, log)
        for group in (ReadingTools(workspace), EditingTools(workspace))
        for name, method in inspect.getmembers(group, inspect.ismethod)
        if not name.startswith("_")
    ]
