"""Assembles the tabs."""

import os
from typing import Any

import gradio as gr
from gradio.block_function import BlockFunction

from tools.services import Services
from ui import widgets
from ui.course.cases_tab import CasesTab
from ui.course.class_tab import create_class_tab
from ui.course.course_tab import CourseTab
from ui.explain.api import ExplainApi
from ui.explain.tab import ExplainTab
from ui.server.access import Access, Caller
from ui.server.visitors import MOST_VISITORS, Visitors
from ui.status_tab import create_status_tab
from ui.tutor.api import TutorApi
from ui.tutor.learn_tab import LearnTab
from ui.tutor.progress_tab import create_progress_tab
from ui.tutor.tab import TutorTab

NOTICE_EVERY_S = 2
LONGEST_QUEUE = 1000
QUEUE_POLL_S = 0.01  # Gradio looks every millisecond, and each look takes the interpreter from a handler
# The address names the tab, so that a refresh comes back to it.
REMEMBER_TAB = """() => setTimeout(() => history.replaceState(
    null, "", "#" + document.querySelector("[role=tab][aria-selected=true]").textContent.trim()))"""
# An educator's tabs appear a moment after the page does, and on a narrow screen some tabs are in a menu.
REOPEN_TAB = """async () => {
    const wanted = location.hash;
    for (let tries = 0; wanted && wanted === location.hash && tries < 100; tries++) {
        const tabs = [...document.querySelectorAll("[role=tab], .overflow-dropdown button")];
        const tab = tabs.find((each) => wanted === "#" + each.textContent.trim());
        if (tab) return tab.click();
        await new Promise((done) => setTimeout(done, 50));
    }
}"""


class _Blocks(gr.Blocks):
    async def preprocess_data(self, block_fn: BlockFunction, inputs: list[Any], *rest: Any, **options: Any) -> Any:
        """A program that was written before a route gained its last, optional, parameters leaves them out."""
        if block_fn.api_name == "explain":
            inputs = [*inputs, *[None] * (len(block_fn.inputs) - len(inputs))]
        return await super().preprocess_data(block_fn, inputs, *rest, **options)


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
    with _Blocks(title="Hilum", analytics_enabled=False, fill_width=True) as page:
        brand = gr.HTML(widgets.render("brand.html", account=None), elem_id="brand", apply_default_css=False)
        with gr.Tabs() as tabs:
            explain = ExplainTab(page, services, visitors, access)
            tutor = TutorTab(services, visitors, access)
            LearnTab(services, visitors, tutor)
            create_progress_tab(services, visitors)
            if not access.demo:
                CourseTab(services, visitors)
            # In a demo they aren't built at all. Elsewhere they start hidden and empty, as anyone can read the layout.
            for_educators = (
                [] if access.demo else [CasesTab(services, visitors).tab, create_class_tab(services, visitors)]
            )
            create_status_tab(services)
        ExplainApi(services, visitors)
        TutorApi(services, visitors)

        def arrive(request: gr.Request) -> dict[object, object]:
            caller = Caller.of(request.request)
            visitors.get(caller).pages.add(request.session_hash)
            services.course.notes.load()  # another process may have edited them
            heading = widgets.render("brand.html", account=caller.learner if caller.signed_in else None)
            return {brand: heading, **{tab: gr.update(visible=caller.educator) for tab in for_educators}}

        def leave(request: gr.Request) -> None:
            visitors.of(request).leave(request.session_hash)

        widgets.on([page.load], arrive, [], [brand, *for_educators]).then(None, js=REOPEN_TAB)
        tabs.change(None, js=REMEMBER_TAB)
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
    # Even with analytics off, Gradio would run pandas over its last 10,000 events after each one.
    os.environ |= {"GRADIO_ANALYTICS_MAX_EVENTS": "100", "GRADIO_ANALYTICS_CACHE_FREQUENCY": str(10**12)}
    page.state_session_capacity = MOST_VISITORS  # Gradio keeps a copy of the layout for each page, open or not
    page.max_threads = sum(widgets.LANE_WIDTH.values())
    page.queue(max_size=LONGEST_QUEUE)
    page._queue.sleep_when_free = QUEUE_POLL_S
    return page
