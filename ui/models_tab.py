"""The Models tab: what serves each role on this host."""

import gradio as gr

from tools.services import Services
from ui import widgets


def create_models_tab(services: Services) -> None:
    with gr.Tab("Models") as tab:
        table = widgets.panel("model-status")

    def show() -> str:
        return widgets.render("models.html", rows=services.status())

    widgets.on([tab.select], show, [], [table])
