import re
import threading

from playwright.sync_api import expect

from agents.tutor.focus_gate import FIRST_MISS
from tests.dealing import repeatable_deals
from tests.servers import running_app, serving
from tools.cases.fallback import MASSES, packaged_film
from tools.teaching.lesions import lesions_of
from ui.server.application import create_app
from ui.tutor import tab

# What the page is sent while a case is open. The skills' names are left out: all of them are always sent.
RECORD_STREAMS = """
    window.heard = "";
    const plainFetch = window.fetch;
    window.fetch = async (...request) => {
        const response = await plainFetch(...request);
        if (!response.url.includes("/queue/")) return response;
        (async () => {
            const reader = response.clone().body.pipeThrough(new TextDecoderStream()).getReader();
            for (let part; !(part = await reader.read()).done; ) window.heard += part.value;
        })().catch(() => {});
        return response;
    };
"""


def single_lesion_case(user, services, topic):
    """Deals until one comes, as normal films are mixed into every topic."""
    user.choose("Topic", topic)
    for _ in range(40):
        case = user.next_case(services)
        if case.findings == (topic.lower(),) and len(lesions_of(case)) == 1:
            return case
    raise AssertionError("no such case was dealt")


def test_two_misses_bring_a_direction_and_a_right_answer_raises_mastery(visit, app, services):
    user = visit(app)
    user.page.add_init_script(RECORD_STREAMS)
    user.open()
    user.go_to("Tutor")
    case = single_lesion_case(user, services, "Mass")
    user.open()
    # The Explain tab's list of samples names findings, and is the same for everyone.
    user.page.wait_for_function("window.heard.includes('Pick a sample')")
    user.page.evaluate("window.heard = ''")
    response = user.showing_another_film(lambda: user.go_to("Tutor"))

    user.drag(0.44, 0.88, 0.56, 0.97)
    expect(user.submit()).to_contain_text(FIRST_MISS)
    user.drag(0.5, 0.92, 0.52, 0.93)
    expect(user.submit()).to_contain_text("move your box up")
    user.reply_to(lambda: user.press("Similar cases"))
    user.reply_to(lambda: user.press("Walk me through"))

    heard = user.page.evaluate("window.heard")
    assert "move your box up" in heard
    heard = re.sub(r'<div class=\\"skills\\">.*?</div>', "", heard).lower()
    for secret in ("mass", "nodule", case.id, case.source_file[:12], case.film_sha256[:8], *map(str, case.key[0].box)):
        assert not re.search(rf"(?<![\w.-]){re.escape(secret)}(?![\w-])", heard), secret
    assert response.headers["content-type"] == "image/png"
    assert len(response.body()) > 1024 * 1024  # uncompressed, and so alike for every case

    before = user.mastery("mass")
    user.press("Delete")
    key = case.key[0].box
    user.drag(
        key.x0 + 0.1 * key.width, key.y0 - 0.05 * key.height, key.x1 + 0.1 * key.width, key.y1 - 0.1 * key.height
    )
    expect(user.submit("a mass")).to_contain_text("That completes the case")
    assert user.mastery("mass") > before
    expect(user.log.locator(".debrief")).to_contain_text("Differential")
    expect(user.viewer.get_by_role("button", name="Key: mass")).to_be_visible()

    user.go_to("Progress")
    expect(user.page.get_by_text("Mastery over time")).to_be_visible()


def test_both_tabs_work_without_the_starter_films_and_mastery_survives_a_restart(visit, tmp_path):
    with running_app(tmp_path) as url:
        user = visit(url)
        expect(user.page.get_by_text("HILUM_STARTER").first).to_be_visible()
        user.pick_sample("Mass")
        expect(user.ask("Measure the cardiothoracic ratio")).to_contain_text("ratio is 0.")
        user.go_to("Tutor")
        user.showing_another_film(lambda: user.press("Next case"))
        user.page.locator("#gaze-upload input").set_input_files(packaged_film("RG3_J2KI.dcm"))
        expect(user.page.get_by_text("No header row")).to_be_visible()
        table = {
            "name": "gaze.csv",
            "mimeType": "text/csv",
            "buffer": b"x,y,duration_ms\n1450,1180,400\n500,500,250\n",
        }
        user.page.locator("#gaze-upload input").set_input_files(table)
        expect(user.page.get_by_text("2 fixations")).to_be_visible()
        user.drag(*MASSES[2])
        expect(user.submit("lung metastases")).to_contain_text("Gaze: 33% of zones")
        expect(user.log).to_contain_text("Model-labelled")
        assert (user.mastery("mass"), user.mastery("search")) == (0.6, 0.6)
        user.leave()
    with running_app(tmp_path, port=url.rpartition(":")[2]):
        user.open()
        user.go_to("Tutor")
        expect(user.log).to_contain_text("That completes the case")
        assert user.mastery("mass") == 0.6
        user.leave()


def test_a_slow_debrief_does_not_paint_over_the_next_case(visit, make_services, data, monkeypatch):
    moved_on = threading.Event()

    def slow_edit(services, case):
        assert moved_on.wait(60)
        return None, "No edit."

    monkeypatch.setattr(tab, "debrief_edit", slow_edit)
    services = make_services(starter=data / "starter")
    with repeatable_deals(), serving(create_app(services)) as url:
        user = visit(url)
        user.page.add_init_script(RECORD_STREAMS)
        user.open()
        user.go_to("Tutor")
        single_lesion_case(user, services, "Mass")
        user.reply_to(lambda: user.press("Reveal"))
        expect(user.log).to_contain_text("Looking for a version")
        user.showing_another_film(lambda: user.press("Next case"))
        user.page.evaluate("window.heard = ''")
        moved_on.set()
        user.page.wait_for_function("window.heard.includes('close_stream')")
        user.settle()
        assert user.log.locator(".debrief").count() == 0
        assert user.page.get_by_role("button", name="Submit").is_visible()
        user.leave()
