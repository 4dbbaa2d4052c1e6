import json
import re

import numpy as np
from playwright.sync_api import expect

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


def test_a_film_without_its_cardiomegaly(visit, app):
    user = visit(app)
    user.pick_sample("Cardiomegaly")
    expect(user.ask("Show this film without its cardiomegaly")).to_contain_text("judge")
    expect(user.log.locator(".gallery .chosen")).to_contain_text(re.compile(r"CPG 0\.\d\d · SSIM 0\.\d\d"))
    for picture in (".gallery .chosen img", ".gallery .difference img"):
        expect(user.log.locator(picture)).to_have_js_property("naturalWidth", 384 if "chosen" in picture else 512)
    user.page.get_by_label("Sample film", exact=True).click()
    user.page.get_by_placeholder("Ask about this film").click()  # leaving the list must not reopen the film
    expect(user.viewer.locator(".notice")).to_contain_text("EDITED")
    user.press("Flicker")
    expect(user.viewer.locator(".notice")).to_have_text("Original")

    with user.page.expect_response("**/media/*"):
        user.page.get_by_label("range slider for Strength").click(position={"x": 40, "y": 3})

    with user.page.expect_download() as download:
        user.log.get_by_role("link", name="JSON").click()
    [exchange] = json.loads(download.value.path().read_text())["exchanges"]
    assert [candidate["chosen"] for candidate in exchange["candidates"]].count(True) == 1
    with user.page.expect_download() as download:
        user.log.get_by_role("link", name="HTML").click()
    assert set(re.findall(r'src="(\w+)', download.value.path().read_text())) == {"data"}


def test_two_visitors_asking_at_once_get_their_own_answers(visit, app):
    first, second = visit(app), visit(app)
    fetched = set()
    first.page.on("request", lambda request: "/media/" in request.url and fetched.add(request.url))
    first_film = first.pick_sample("Mass").url
    second.pick_sample("Normal")
    first.send("Is there a mass?")
    second.send("Is there a mass?")
    expect(first.log.locator(".answer")).to_contain_text("Mass in the right")
    expect(second.log.locator(".answer")).to_contain_text("No mass detected")
    assert fetched == {first_film}  # one choice opens the film once
    assert first.page.request.get(first_film).status == 200
    assert second.page.request.get(first_film).status == 404
    first.press("Remove film")
    expect(first.viewer.locator(".empty")).to_be_visible()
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
