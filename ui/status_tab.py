"""The Status tab: what serves each role on this host."""

from dataclasses import replace

import gradio as gr

from tools.services import Services
from ui import widgets
from ui.server.access import Caller


class StatusTab:
    def __init__(self, services: Services) -> None:
        self._services = services
        with gr.Tab("Status") as self.tab:
            table = widgets.panel("model-status")
        widgets.on([self.tab.select], self.show, [], [table])

    def show(self, request: gr.Request) -> str:
        rows = self._services.status()
        if not Caller.of(request.request).educator:  # a failure's cause may name the host's folders and servers
            rows = [replace(row, state=row.state.partition(":")[0], advice="") for row in rows]
        return widgets.render("status.html", rows=rows, degraded=self._services.degraded().values())
