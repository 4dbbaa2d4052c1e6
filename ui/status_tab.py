"""The Status tab: what serves each role on this host."""

from dataclasses import replace

import gradio as gr

from tools.services import Services
from ui import widgets
from ui.server.access import Caller


def create_status_tab(services: Services) -> None:
    with gr.Tab("Status") as tab:
        table = widgets.panel("model-status")

    def show(request: gr.Request) -> str:
        rows = services.status()
        if not Caller.of(request.request).educator:  # a failure's cause may name the host's folders and servers
            rows = [replace(row, state=row.state.partition(":")[0], advice="") for row in rows]
        return widgets.render("status.html", rows=rows, degraded=services.degraded().values())

    widgets.on([tab.select], show, [], [table])
