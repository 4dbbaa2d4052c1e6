"""Assembles the tabs. Each is a class that lays itself out when it is made, and whose methods are its handlers."""

import gradio as gr

from tools.services import Services
from ui import gradio_adapter, widgets
from ui.course.cases_tab import CasesTab
from ui.course.class_tab import ClassTab
from ui.course.course_tab import CourseTab
from ui.explain.api import ExplainApi
from ui.explain.tab import ExplainTab
from ui.server.access import Access, Caller
from ui.server.visitors import MOST_VISITORS, Visitors
from ui.status_tab import StatusTab
from ui.tutor.api import TutorApi
from ui.tutor.learn_tab import LearnTab
from ui.tutor.progress_tab import ProgressTab
from ui.tutor.tab import TutorTab
from ui.widgets import Updates

NOTICE_EVERY_S = 2
LONGEST_QUEUE = 1000


def theme() -> gr.Theme:
    """System fonts only, so that nothing is fetched."""
    return gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        spacing_size="sm",
        font=[gr.themes.Font("system-ui"), gr.themes.Font("sans-serif")],
        font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
    ).set(
        # For WCAG's contrast, in both themes.
        body_text_color_subdued="*neutral_600",
        body_text_color_subdued_dark="*neutral_300",
        input_placeholder_color="*neutral_600",
        input_placeholder_color_dark="*neutral_300",
        button_primary_background_fill="*primary_600",
    )


def build_interface(services: Services, visitors: Visitors, access: Access) -> gr.Blocks:
    with gr.Blocks(title="Hilum", analytics_enabled=False, fill_width=True) as page:
        brand = gr.HTML(widgets.render("brand.html", account=None), elem_id="brand", apply_default_css=False)
        with gr.Tabs() as tabs:
            explain = ExplainTab(page, services, visitors, access)
            tutor = TutorTab(services, visitors, access)
            LearnTab(services, visitors, tutor)
            ProgressTab(services, visitors)
            if not access.demo:
                CourseTab(services, visitors)
            # In a demo they aren't built at all. Elsewhere they start hidden and empty, as anyone can read the layout.
            for_educators = [] if access.demo else [CasesTab(services, visitors).tab, ClassTab(services, visitors).tab]
            StatusTab(services)
        ExplainApi(services, visitors)
        TutorApi(services, visitors)

        def arrive(request: gr.Request) -> Updates:
            caller = Caller.of(request.request)
            visitors.get(caller).pages.add(request.session_hash)
            services.course.notes.load()  # another process may have edited them
            heading = widgets.render("brand.html", account=caller.learner if caller.signed_in else None)
            return {brand: heading, **{tab: gr.update(visible=caller.educator) for tab in for_educators}}

        def leave(request: gr.Request) -> None:
            visitors.of(request).leave(request.session_hash)

        arrived = widgets.on([page.load], arrive, [], [brand, *for_educators])
        arrived.then(None, js=widgets.calling("gradio_adapter", "reopenTab"))
        tabs.change(None, js=widgets.calling("gradio_adapter", "rememberTab"))
        page.unload(leave)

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
    gradio_adapter.start_queue(page, LONGEST_QUEUE, sum(widgets.LANE_WIDTH.values()), MOST_VISITORS)
    gradio_adapter.finish_abandoned(page, "course")
    return page
