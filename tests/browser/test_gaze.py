import pytest
from playwright.sync_api import expect

from scripts.driving.pages import say
from tests.browser.learning import tutoring
from tools.cases.fallback import MASSES, packaged_film

REFLACX = (
    b"timestamp_start_fixation,timestamp_end_fixation,x_position,y_position\n0.1,0.5,1450,1180\n0.6,0.85,500,500\n"
)


@pytest.fixture(scope="module")
def bare_app(browser, make_services):
    with tutoring(make_services()) as url:
        yield url


@pytest.fixture
def user(visit, bare_app):
    user = visit(bare_app)
    user.go_to("Tutor")
    yield user
    user.leave()


def add_gaze(user, file):
    content = {"name": "gaze.csv", "mimeType": "text/csv", "buffer": file} if isinstance(file, bytes) else file
    user.page.locator("#gaze-upload input").set_input_files(content)
    return user.page.locator("#gaze-panel")


def test_a_real_export_goes_from_upload_to_coaching_with_the_trial_that_was_chosen(user, data):
    user.showing_another_film(lambda: user.press("Next case"))
    user.page.get_by_text("More choices for the next case").click()
    expect(add_gaze(user, data / "gaze/eyelink_mono_500hz_4trials.asc")).to_contain_text("4 trials")
    assert user.log.bounding_box()["height"] >= 200
    user.choose("Trial", "3: 2")
    user.press("No abnormality")
    expect(user.page.get_by_text("Nothing was sent, as your gaze isn't on the film")).to_be_visible()
    placed = user.page.get_by_label("Film on screen")
    placed.fill("5000,5000,768,768")
    user.press("Preview gaze")
    expect(user.page.locator("#gaze-panel")).not_to_contain_text("are drawn on the film")
    placed.fill("128,0,768,768")
    user.press("Preview gaze")
    expect(user.viewer.locator("circle.mask")).to_have_count(2)

    reply = user.reply_to(lambda: user.press("Reveal"))
    expect(reply).to_contain_text("Sweep them all before you decide")
    expect(reply).to_contain_text("% of zones")
    expect(user.viewer.locator("circle.mask")).to_have_count(2)  # the first trial has four
    expect(user.log.locator(".debrief")).to_contain_text("an error of")


def test_a_bad_file_is_named_an_unknown_table_gets_a_picker_and_gaze_outlives_a_reload(user):
    user.showing_another_film(lambda: user.press("Next case"))
    add_gaze(user, packaged_film("RG3_J2KI.dcm"))
    expect(user.page.locator(".toast-body.error")).to_be_visible()
    panel = add_gaze(user, b"H,V,Dwell\n0.3,0.3,200\n0.7,0.3,200\n0.8,0.58,900")
    expect(panel).to_contain_text("Choose its columns")
    for label, column in (("x", "H"), ("y", "V"), ("duration or time", "Dwell")):
        user.choose(f"Column for {label}", column)
    user.press("Preview gaze")
    expect(user.viewer.locator("circle.mask")).to_have_count(3)
    expect(user.reply_to(lambda: user.press("No abnormality"))).to_contain_text("Left lower zone 0.9 s")

    expect(add_gaze(user, REFLACX)).to_contain_text("2 fixations (REFLACX)")
    user.press("Preview gaze")
    with user.leaving():
        user.page.reload()
    expect(panel).to_contain_text("2 fixations are drawn")
    user.press("Preview gaze")
    user.drag(*MASSES[2])
    expect(say(user, "mass")).to_contain_text("Gaze: 33% of zones")


def test_the_spotlight_records_the_pointer_as_pointer_data(user):
    user.page.get_by_text("More choices for the next case").click()
    user.page.get_by_label("Spotlight").check()
    user.showing_another_film(lambda: user.press("Next case"))
    expect(user.viewer.locator(".veil")).to_be_visible()
    user.page.mouse.move(*user.on_screen(0.3, 0.25))
    user.page.wait_for_timeout(1000)
    reply = user.reply_to(lambda: user.press("No abnormality"))
    expect(reply).to_contain_text("Pointer data, not eye tracking")
    expect(reply).to_contain_text("Left lower zone 0.0 s")
    expect(reply).not_to_contain_text("Right upper zone 0.0 s")
