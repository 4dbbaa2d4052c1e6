import pytest
from playwright.sync_api import expect

from tests.servers import running_app


@pytest.fixture(scope="module")
def bare_app(browser, tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("bare")) as url:
        yield url


def test_screen_gaze_is_placed_and_previewed_and_an_unknown_table_gets_a_picker(visit, bare_app, data):
    user = visit(bare_app)
    user.go_to("Tutor")
    user.showing_another_film(lambda: user.press("Next case"))
    panel, upload = user.page.locator("#gaze-panel"), user.page.locator("#gaze-upload input")
    upload.set_input_files(data / "gaze/eyelink_mono_500hz_4trials.asc")
    expect(panel).to_contain_text("where the film was")
    user.choose("Trial", "3: 2")
    user.page.get_by_label("Film on screen").fill("128,0,768,768")
    user.press("Preview gaze")
    expect(user.viewer.locator("circle.mask")).to_have_count(2)

    upload.set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"H,V,Dwell\n0.3,0.3,200\n0.7,0.3,200\n0.7,0.6,900"}
    )
    expect(panel).to_contain_text("Choose its columns")
    for label, column in (("x", "H"), ("y", "V"), ("duration or time", "Dwell")):
        user.choose(f"Column for {label}", column)
    user.press("Preview gaze")
    expect(user.viewer.locator("circle.mask")).to_have_count(3)
    expect(user.reply_to(lambda: user.press("No abnormality"))).to_contain_text("Left lower zone 0.9 s")


def test_the_spotlight_records_the_pointer_as_pointer_data(visit, bare_app):
    user = visit(bare_app)
    user.go_to("Tutor")
    user.page.get_by_text("Rules for the next case").click()
    user.page.get_by_label("Spotlight").check()
    user.showing_another_film(lambda: user.press("Next case"))
    expect(user.viewer.locator(".veil")).to_be_visible()
    user.page.mouse.move(*user.on_screen(0.3, 0.25))
    user.page.wait_for_timeout(1000)
    expect(user.reply_to(lambda: user.press("No abnormality"))).to_contain_text(
        "Pointer data, not eye tracking: 17% of zones"
    )
