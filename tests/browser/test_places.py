"""The first minute: what each place opens on, and what it leaves out."""

import pytest
from playwright.sync_api import expect

from tests.browser.learning import tutoring


@pytest.fixture(scope="module")
def url(browser, make_services):
    with tutoring(make_services()) as url:
        yield url


def test_a_newcomer_is_shown_nothing_empty_no_mastery_and_no_answers(visit, url):
    user = visit(url)
    expect(user.page.get_by_role("tab")).to_have_text(["Explain", "Tutor", "Teach"])
    expect(user.page.locator("#explain-samples .tile")).to_be_visible()
    expect(user.viewer).to_be_hidden()

    user.go_to("Tutor")
    sections = user.page.locator("#tutor-sections").get_by_role("button")
    expect(sections).to_have_text(["Practice", "Path"])
    user.showing_another_film(lambda: user.log.get_by_role("button", name="worked case").press("Enter"))
    expect(user.log.get_by_role("log")).to_be_focused()
    user.reply_to(lambda: user.press("Reveal"))
    expect(user.page.locator("[data-skill]")).to_have_count(0)  # the worked case doesn't count
    expect(sections).to_have_text(["Practice", "Path", "Progress"])
    user.log.get_by_text("Think the key is wrong?").click()
    expect(user.page.get_by_label("Dispute")).to_be_visible()

    user.go_to("Teach")
    expect(user.log).to_contain_text("Set work for a class")
    expect(user.log.get_by_role("button", name="Marks")).to_have_count(0)
    user.press("Cases and answers")
    expect(user.log.locator(".tile")).to_be_visible()
    user.go_to("Explain")
    expect(user.log).to_be_visible()
    user.settle()
    user.go_to("Teach")
    expect(user.log).to_contain_text("Set work for a class")

    user.open(f"{url}/#Course", lands_on="course")  # a bookmark from when that was a tab
    expect(user.page.locator("#tutor-sections [aria-current]")).to_have_text("Assigned")
    expect(user.page.locator("#explain-samples .tile")).to_have_count(0)  # Explain fetched nothing on the way
    user.leave()
