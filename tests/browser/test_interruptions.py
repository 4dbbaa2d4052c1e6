"""Remove, Stop and reload, pressed while Explain is at work. Each test holds the work still until it has pressed."""

import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from scripts.servers import serving
from tests.browser.test_studies import as_files, find
from tests.tools.pacs.hospital import PATIENT, answering
from tests.tools.pacs.test_archive import listing
from tools.film.files import encode_png
from tools.vision.study import Study
from ui.explain import tab
from ui.server.application import create_app

EDIT = "Add a mass in the right upper zone"


@pytest.fixture(scope="module")
def url(browser, make_services):
    with answering(200, listing(1)) as (pacs, _), serving(create_app(make_services(pacs_url=pacs))) as url:
        yield url


@pytest.fixture(scope="module")
def film(rg1):
    return as_files(encode_png(rg1.working))


@pytest.fixture
def hold(monkeypatch):
    """`hold(owner, name)` makes that function wait at its start, until `release` is called on what it gives."""
    gates = []

    def held(owner, name):
        reached, gate, over, function = threading.Event(), threading.Event(), threading.Event(), getattr(owner, name)
        gates.append(gate)

        def waiting(*arguments):
            reached.set()
            gate.wait()
            try:
                return function(*arguments)
            finally:
                over.set()

        def wait_for(user, event):
            for _ in range(1800):  # the browser is driven only while Playwright is being called
                if event.is_set():
                    return
                user.page.wait_for_timeout(50)
            pytest.fail(f"{name} wasn't reached, or didn't end.")

        monkeypatch.setattr(owner, name, waiting)
        return SimpleNamespace(
            reached=lambda user: wait_for(user, reached), release=lambda user: gate.set() or wait_for(user, over)
        )

    yield held
    for gate in gates:
        gate.set()


def opened(visit, url, film):
    user = visit(url)
    user.upload(film)
    expect(user.log.locator(".first-look:not(.working)")).to_be_visible()
    return user


def expect_empty(user):
    expect(user.log.locator(".welcome")).to_be_visible()
    expect(user.viewer.locator("canvas.original")).to_be_hidden()
    expect(user.page.locator("#explain-samples .tile").first).to_be_visible()
    expect(user.viewer.locator("svg rect")).to_have_count(0)


def expect_still_empty(user):
    """A question's round trip gives anything late the time to arrive."""
    expect(user.ask("Is there a mass?")).to_contain_text("No film is open")
    expect_empty(user)
    expect(user.page.locator(".toast-body")).to_have_count(0)


@pytest.mark.parametrize("work", ["hang", "read_study"], ids=["decoding", "first look"])
def test_a_film_removed_while_it_opens_never_appears(visit, url, film, hold, work):
    user, slow = visit(url), hold(tab, work)
    user.page.locator("#film-upload input").set_input_files(film)
    slow.reached(user)
    with user.page.expect_response("**/queue/join*"):
        user.press("Remove film")
    expect_empty(user)
    slow.release(user)
    expect_still_empty(user)


def test_remove_during_an_edit_empties_every_page_and_the_archives_list(visit, url, film, hold):
    user = opened(visit, url, film)
    first, user.page = user.page, user.page.context.new_page()
    user.open()
    expect(user.viewer.locator("canvas.original")).to_be_visible()
    second, user.page = user.page, first
    expect(find(user, PATIENT)).to_have_count(1)
    slow = hold(Study, "edit")
    user.send(EDIT)
    slow.reached(user)
    user.press("Remove film")
    expect_empty(user)
    slow.release(user)
    expect_still_empty(user)
    expect(user.page.locator("#archive-list")).not_to_contain_text(PATIENT)
    user.page = second
    expect_empty(user)


def test_stop_and_reload_in_an_edit_each_leave_a_page_that_answers(visit, url, film, hold):
    user, slow = opened(visit, url, film), hold(Study, "edit")
    user.send(EDIT)
    slow.reached(user)
    with user.page.expect_response("**/queue/join*"):
        user.press("Stop")
    user.page.wait_for_timeout(1000)
    slow.release(user)
    expect(user.log).to_contain_text("Stopped")

    slow = hold(Study, "edit")
    user.send("Add a nodule in the left upper zone")
    slow.reached(user)
    user.open()
    slow.release(user)
    expect(user.log.locator(".answer")).to_have_count(2)
    expect(user.ask("What is the cardiothoracic ratio?")).to_contain_text("ratio")


def test_a_question_sent_while_the_film_is_decoded_is_about_that_film(visit, url, film, hold):
    user, slow = visit(url), hold(tab, "hang")
    user.page.locator("#film-upload input").set_input_files(film)
    user.send("What is the cardiothoracic ratio?")
    slow.reached(user)
    user.page.wait_for_timeout(1000)
    slow.release(user)
    expect(user.log.locator(".answer")).to_contain_text("0.")
    expect(user.log.locator(".first-look:not(.working)")).to_be_visible()


def test_a_film_whose_request_was_dropped_arrives_by_itself(visit, url, film):
    user = visit(url)
    with user.leaving():  # the browser logs the failure
        user.page.route("**/media/*", lambda route: route.abort())
        user.page.locator("#film-upload input").set_input_files(film)
        expect(user.viewer.locator(".empty")).to_contain_text("Trying again")
        user.page.unroute("**/media/*")
        expect(user.viewer.locator("canvas.original")).to_be_visible()
    expect(user.viewer.locator(".empty")).to_be_hidden()


def test_a_mirrored_film_has_no_sides_until_it_is_flipped_or_confirmed(visit, url, rg1):
    user = visit(url)
    for choice in ("It is the right way round", "Flip the film"):
        user.upload(as_files(encode_png(rg1.corrected(mirror=True).working)))
        expect(user.log.get_by_role("button", name=choice)).to_be_visible()
        expect(user.viewer.locator(".sides")).to_be_hidden()
        expect(user.log.get_by_text("structured report")).to_have_count(0)
        user.press(choice)
        expect(user.viewer.locator(".sides")).to_be_visible()
        expect(user.log.locator(".first-look:not(.working)")).not_to_contain_text("mirror")
