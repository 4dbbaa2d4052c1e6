"""Assembles the tabs."""

import gradio as gr

from tools.services import Services
from ui.cases_tab import CasesTab
from ui.explain_tab import ExplainTab
from ui.models_tab import create_models_tab
from ui.progress_tab import create_progress_tab
from ui.tutor_tab import TutorTab
from ui.visitors import Visitors

NOTICE_EVERY_S = 2


def theme() -> gr.Theme:
    """System fonts only, so that nothing is fetched."""
    return gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        spacing_size="sm",
        font=[gr.themes.Font("system-ui"), gr.themes.Font("sans-serif")],
        font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
    ).set(body_text_color_subdued="*neutral_600", button_primary_background_fill="*primary_600")


def build_interface(services: Services, visitors: Visitors, demo: bool) -> gr.Blocks:
    with gr.Blocks(title="Hilum", analytics_enabled=False, fill_width=True) as page:
        gr.HTML(
            "<b>Hilum</b><span>For research and teaching, not for diagnosis.</span>",
            elem_id="brand",
            apply_default_css=False,
        )
        with gr.Tabs():
            explain = ExplainTab(page, services, visitors)
            tutor = TutorTab(services, visitors)
            create_progress_tab(services, visitors)
            if not demo:  # not built at all, so its handlers can't be called
                CasesTab(services, visitors)
            create_models_tab(services)

        def starter_progress() -> list[object]:
            notice = services.starter.notice()
            shown = gr.update(value=notice, visible=bool(notice))
            return [
                shown,
                shown,
                gr.update(choices=explain.sample_choices()),
                gr.Timer(active=services.starter.running),
            ]

        timer = gr.Timer(NOTICE_EVERY_S, active=False)
        outputs = [explain.notice, tutor.notice, explain.sample, timer]
        gr.on(
            [page.load, timer.tick],
            starter_progress,
            outputs=outputs,
            show_progress="hidden",
            api_visibility="private",
        )
    return page
