import json
import re

import numpy as np
from playwright.sync_api import expect

from scripts.servers import eventually
from tools.cases.fallback import packaged_film
from tools.film.files import encode_png

WATCH_STEPS = """(log) => {
    window.stepCounts = new Set();
    const steps = () => log.querySelectorAll('.step > summary').length;
    const count = () => log.querySelector('.answer') || window.stepCounts.add(steps());
    new MutationObserver(count).observe(log, {childList: true, subtree: true});
}"""


def test_an_uploaded_dicom_is_explained_step_by_step_with_boxes(visit, app):
    user = visit(app)
    user.upload(packaged_film("RG1_UNCR.dcm"))
    user.log.evaluate(WATCH_STEPS)
    answer = user.ask("What is abnormal?")
    assert len(set(user.page.evaluate("[...window.stepCounts]")) - {0}) >= 2
    expect(answer).to_contain_text("Not assessed")
    expect(user.viewer.locator("rect.found").first).to_be_visible()
    expect(user.viewer.locator("polygon.mask").first).to_be_visible()

    answer.locator("[data-boxes]").first.hover()
    expect(user.viewer.locator("rect.highlight").first).to_be_visible()
    answer.locator(".cite").first.click()
    expect(user.log.locator("details.step[open] pre").first).to_be_visible()
    user.press("Overlays")
    expect(user.viewer.locator("rect.found")).to_have_count(0)


def downloaded(user, kind):
    with user.page.expect_download() as download:
        user.log.get_by_role("link", name=kind, exact=True).click()
    return download.value.path().read_text()


def test_an_edit_stays_in_the_viewer_and_the_downloads_show_what_the_screen_shows(visit, app, data):
    user = visit(app)
    user.pick_sample("Normal")
    user.press("Box")
    user.drag(0.62, 0.3, 0.74, 0.42)
    user.drag(0.24, 0.3, 0.36, 0.42)
    user.page.mouse.click(*user.on_screen(0.68, 0.36))
    user.open()  # a reload keeps the boxes, and which is selected
    expect(user.viewer.locator("canvas.original")).to_have_attribute("data-ready", "true")
    expect(user.ask("What is in my box?")).to_contain_text("Your box is in the left")

    user.ask("Add a mass in the right upper zone")
    assert not re.search("CPG|SSIM|planner", user.log.inner_text())
    user.log.get_by_text(re.compile("that (was|were) tried")).click()
    user.log.get_by_text("Their scores").click()
    assert re.search(r"CPG\sSSIM.*\s-?0\.\d\d\s[01]\.\d\d", user.log.locator(".scores").inner_text(), re.DOTALL)
    expect(user.log.locator(".gallery .chosen img")).to_have_js_property("naturalWidth", 384)
    user.press("Samples")
    user.page.locator("#explain-samples .tile", has_text="Normal").click()  # the open film, which must not reopen
    notice = user.viewer.locator(".notice").first
    expect(notice).to_contain_text("SIMULATED")
    user.ask("Outline the anatomy")  # so the wipe moves to the side that the outlines are on
    expect(notice).to_have_text("Original")
    expect(user.viewer.locator("svg polygon").first).to_be_visible()
    user.viewer.locator(".wipe").press("Home")
    expect(notice).to_contain_text("SIMULATED")
    grade, edited = user.viewer.locator(".grade"), user.viewer.locator("canvas.edited")
    strongest = edited.screenshot()
    grade.press("End")
    eventually(lambda: edited.screenshot() != strongest)
    expect(notice).to_have_text("Original")

    analysis = json.loads(downloaded(user, "JSON"))
    assert [candidate["chosen"] for candidate in analysis["exchanges"][1]["candidates"]].count(True) == 1
    assert analysis["boxes"]["Simulated mass"][0][2] < 0.5  # on the patient's right, not in the selected box
    assert len(analysis["user_boxes"]) == 2
    page = downloaded(user, "HTML")
    original, edited = re.findall(r"<figure>.*?</figure>", page, re.DOTALL)
    assert "Your box" in original
    assert "Simulated mass" not in original
    assert "Simulated mass" in edited
    assert set(re.findall(r'src="(\w+)', page)) == {"data"}
    user.press("Close the edit")
    expect(user.viewer.locator(".wipe")).to_be_hidden()


def test_two_visitors_asking_at_once_get_their_own_answers(visit, app, data):
    first, second = visit(app), visit(app)
    fetched = set()
    first.page.on("request", lambda request: "?first" in request.url and fetched.add(request.url))
    first_film = first.pick_sample("Mass").url
    second.pick_sample("Normal")
    first.send("Is there a mass?")
    second.send("Is there a mass?")
    expect(first.log.locator(".answer")).to_contain_text(re.compile(r"Mass in"))
    expect(second.log.locator(".answer")).to_contain_text("I find no mass")
    assert fetched == {f"{first_film}?first=1"}  # one choice opens the film once
    assert first.page.request.get(first_film).status == 200
    assert second.page.request.get(first_film).status == 404
    first.press("Remove film")
    expect(first.page.locator("#explain-samples .tile").first).to_be_visible()
    assert first.page.request.get(first_film).status == 404


def test_a_sideways_negative_is_corrected_with_one_click(visit, app, sample, tmp_path):
    (tmp_path / "film.png").write_bytes(encode_png(np.rot90(1 - sample().film.pixels)))
    user = visit(app)
    user.upload(tmp_path / "film.png")
    expect(user.log).to_contain_text("sideways and a negative")
    shown = user.showing_another_film(lambda: user.press("Correct it"))
    assert shown.body() == encode_png(sample().film.pixels)


def test_a_leg_gets_no_findings_unless_overruled_and_a_bad_file_loses_nothing(visit, app):
    user = visit(app)
    user.upload(packaged_film("RG3_UNCR.dcm"))
    expect(user.ask("What is abnormal?")).to_contain_text("doesn't look like a frontal chest")
    user.page.locator("#film-upload input").set_input_files(
        {"name": "a.dcm", "mimeType": "text/plain", "buffer": b"%PDF-1.7"}
    )
    expect(user.page.get_by_text("This is a PDF")).to_be_visible()
    user.press("Read it as it is")
    expect(user.ask("What is abnormal?")).to_contain_text("Not assessed")


def test_a_question_stays_text(visit, app):
    question = "<img src=x onerror=alert(1)> ${7*7} {{value}} `"
    user = visit(app)
    user.ask(question)
    expect(user.log.locator(".said")).to_have_text(question)
