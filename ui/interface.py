"""Assembles the tabs. Each is a class that lays itself out when it is made, and whose methods are its handlers."""

import gradio as gr

from tools.services import Services
from ui import gradio_adapter, widgets
from ui.course.teach_tab import TeachTab
from ui.explain.api import ExplainApi
from ui.explain.samples import samples_html
from ui.explain.tab import ExplainTab
from ui.server.access import Access, Caller
from ui.server.visitors import MOST_VISITORS, Visitors
from ui.tutor.api import TutorApi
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
        with gr.Tabs(overflow_behavior="wrap"):
            explain = ExplainTab(page, services, visitors, access)
            tutor = TutorTab(services, visitors, access)
            # In a demo it isn't built at all. Elsewhere it starts hidden and empty, as anyone can read the layout.
            for_educators = [] if access.demo else [TeachTab(services, visitors).tab]
        ExplainApi(services, visitors)
        TutorApi(services, visitors)
        timer = gr.Timer(NOTICE_EVERY_S, active=False)

        def arrive(request: gr.Request) -> Updates:
            """The only event of every page load. Each place fetches its own contents when it is first shown."""
            caller = Caller.of(request.request)
            visitors.get(caller).pages.add(request.session_hash)
            services.course.notes.load()  # another process may have edited them
            updates: Updates = {tab: gr.update(visible=True) for tab in for_educators if caller.educator}
            if services.starter.running:
                updates[timer] = gr.Timer(active=True)
            return updates | {brand: widgets.render("brand.html", account=caller.signed_in and caller.learner)}

        def leave(request: gr.Request) -> None:
            visitors.of(request).leave(request.session_hash)

        def starter_progress(request: gr.Request) -> Updates:
            return {
                timer: gr.Timer(active=services.starter.running),
                explain.samples: samples_html(services, visitors.of(request).media),
                tutor.practice.notice: widgets.render("notice.html", notice=services.starter.notice()),
            }

        arrived = widgets.on([page.load], arrive, [], [brand, timer, *for_educators])
        arrived.then(None, js=widgets.calling("places", "openAwaitedTab"))
        page.unload(leave)
        # Not through `widgets.on`, so that a demo doesn't count the ticks as a visitor's actions.
        progress = [timer, explain.samples, tutor.practice.notice]
        timer.tick(starter_progress, outputs=progress, show_progress="hidden", api_visibility="private")
    gradio_adapter.start_queue(page, LONGEST_QUEUE, sum(widgets.LANE_WIDTH.values()), MOST_VISITORS)
    gradio_adapter.finish_abandoned(page, "course")
    return page
