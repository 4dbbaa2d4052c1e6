import pytest
from playwright.sync_api import expect

from scripts.driving.pages import deal, say
from scripts.driving.playing import case_writer
from tests.browser.learning import tutoring

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def bare(make_services):
    return make_services()


@pytest.fixture(scope="module")
def school(browser, bare):
    with tutoring(bare) as url:
        yield url


def entries(user):
    return user.page.locator("hilum-read-back li > :first-child")


def start_report(user, case):
    user.go_to("Tutor")
    user.choose("Task", "Write a report")
    deal(user, case)


def test_a_correction_by_keyboard_outlasts_a_reload_and_is_what_is_marked(visit, school, bare):
    user = visit(school)
    start_report(user, case_writer(bare)("effusion left"))
    user.page.get_by_label("Findings", exact=True).fill("There is a right effusion. No pneumothorax.")
    expect(entries(user)).to_have_text(["right pleural effusion", "no pneumothorax"])
    user.page.get_by_role("button", name="I mean left pleural effusion").press("Enter")
    expect(entries(user)).to_have_text(["left pleural effusion", "no pneumothorax"])
    expect(user.page.get_by_role("button", name="undo: back to")).to_be_focused()

    user.page.wait_for_function("sessionStorage.getItem('hilum-tutor-draft').includes('left pleural')")
    user.open()
    user.go_to("Tutor")
    expect(entries(user)).to_have_text(["left pleural effusion", "no pneumothorax"])
    expect(say(user, "As above")).to_contain_text("Your report scores 100%")
    expect(user.log).to_contain_text("You corrected “right pleural effusion” to “left pleural effusion”")
    expect(entries(user)).to_have_count(0)


def test_the_read_back_is_the_same_under_two_keys_and_fits_a_phone(visit, school, bare):
    user, replies = visit(school, **PHONE), []
    user.go_to("Tutor")
    for key in (["effusion left"], []):
        deal(user, case_writer(bare)(*key))
        expect(user.page.get_by_label("Your reading")).to_be_empty()
        expect(entries(user)).to_have_count(0)
        with user.page.expect_response("**/read-back") as asked:
            user.page.get_by_label("Your reading").fill("left effusion, no mass")
        expect(entries(user)).to_have_text(["left pleural effusion", "no mass"])
        replies.append((asked.value.request.post_data, asked.value.text()))
    assert replies[0] == replies[1]
    remove = user.page.get_by_role("button", name="Remove left pleural effusion")
    edges = remove.bounding_box()
    assert edges["x"] + edges["width"] <= PHONE["viewport"]["width"]
    remove.tap()
    expect(user.page.locator("hilum-read-back s")).to_have_text("left pleural effusion")
