import pytest
from playwright.sync_api import expect

from tests.browser.auditing import serious_faults


@pytest.mark.parametrize(("theme", "width", "height"), [("light", 1366, 768), ("dark", 820, 1180)])
def test_axe_finds_no_serious_fault_and_nothing_overflows(visit, app, data, theme, width, height):
    user, faults = visit(app, color_scheme=theme, viewport={"width": width, "height": height}), []

    def audit():
        faults.extend(serious_faults(user))
        assert user.page.evaluate("document.documentElement.scrollWidth") <= width

    def inspect():
        audit()
        expect(user.page.locator("#brand").get_by_text("not for diagnosis")).to_be_visible()

    expect(user.page.locator("#explain-samples .tile").first).to_be_visible()
    inspect()
    user.pick_sample("Pleural effusion")
    user.ask("Show this film without its effusion")
    inspect()
    user.go_to("Tutor")
    user.showing_another_film(lambda: user.press("Next case"))
    user.reply_to(lambda: user.press("Hint"))
    user.page.evaluate("window.scrollTo(0, 0)")
    expect(user.page.get_by_role("button", name="Submit")).to_be_in_viewport(ratio=1)
    inspect()
    user.reply_to(lambda: user.press("Reveal"))
    inspect()
    panels = {
        "Path": "#learn-viewer canvas.original",
        "Progress": ".js-plotly-plot .gtitle",
        "Teach": "#teach-log .card",
    }
    for tab, ready in panels.items():
        user.go_to(tab)
        expect(user.page.locator(ready).last).to_be_visible()
        inspect()
    user.press("Cases and answers")
    expect(user.log.locator(".tile").last).to_be_visible()
    inspect()
    user.press("Practice")
    expect(user.log.locator("td").last).to_be_visible()
    inspect()
    user.leave()
    user.page.goto(f"{app}/status")
    expect(user.page.locator("td").last).to_be_visible()
    audit()
    assert faults == []


def test_on_a_phone_the_tutors_reply_can_be_read(visit, app):
    user = visit(app, viewport={"width": 390, "height": 844})
    user.go_to("Tutor")
    user.showing_another_film(lambda: user.press("Next case"))
    reply = user.submit("hint")
    reply.scroll_into_view_if_needed()
    expect(reply).to_be_in_viewport(ratio=0.95)
    assert user.page.evaluate("document.documentElement.scrollWidth") <= 390
