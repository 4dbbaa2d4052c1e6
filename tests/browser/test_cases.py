"""Writing cases and sets, without ever losing an educator's work."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from scripts.servers import eventually, serving
from tests.browser.boards import field, give_file, new_tab, reload
from tests.schools import film_file, write_case
from tools.film.files import encode_png
from tools.film.geometry import Box
from tools.findings.vocabulary import set_defined
from tools.teaching.notes import apply_edits
from ui.server.application import create_app

KEY = (0.2, 0.3, 0.4, 0.5)


@pytest.fixture(scope="module")
def host(browser, make_services):
    services = make_services()
    with serving(create_app(services)) as services.url:
        yield services
    set_defined([])
    apply_edits({})


def go_to_cases(educator):
    educator.go_to("Teach")
    educator.press("Cases and answers")


def open_case(educator, case):
    educator.showing_another_film(educator.log.locator(".tile", has_text=case.id).click)


def close(educator):
    educator.log.get_by_role("button", name="Close").click()


def save(educator):
    educator.press("Save case")
    expect(educator.log).not_to_contain_text("not saved yet")


def test_a_case_is_written_with_a_finding_of_ones_own_and_travels_in_a_set(visit, host, rg1):
    educator = visit(host.url)
    educator.go_to("Teach")
    educator.press("Findings")
    educator.press("New finding")
    field(educator, "Name of the finding").fill("Surgical emphysema")
    field(educator, "Other names").fill("subcutaneous air")
    educator.press("Save finding")
    expect(educator.log).to_contain_text("subcutaneous air")

    educator.press("Cases and answers")
    educator.showing_another_film(lambda: give_file(educator, "New case", encode_png(rg1.working)))
    educator.drag(*KEY)
    educator.log.get_by_role("combobox", name="Finding").select_option("Surgical emphysema")
    educator.press("Add boxes to the key")
    educator.press("Redraw")
    expect(educator.log).to_contain_text("The key is empty")
    educator.press("Add boxes to the key")
    expect(educator.log).to_contain_text("1. Surgical emphysema")
    field(educator, "History").fill("Stabbed <b>")
    give_file(educator, "Add a prior", film_file(50))
    field(educator, "When the prior was taken").fill("a year earlier")
    close(educator)
    expect(educator.log).to_contain_text("This case has unsaved changes")
    save(educator)
    [case] = [each for each in host.cases.teaching_cases() if each.history == "Stabbed <b>"]
    assert case.key[0].box.as_list() == pytest.approx(KEY, abs=0.01)
    expect(educator.viewer).to_contain_text("Prior, a year earlier")

    close(educator)
    educator.press("Sets")
    educator.press("New set")
    field(educator, "Name of the set").fill("Trauma")
    field(educator, "Surgical emphysema").check()
    educator.press("Save set")
    with educator.page.expect_download() as download:
        educator.page.get_by_role("link", name="Export zip").click()
    give_file(educator, "Import a set's zip", download.value.path().read_bytes())
    expect(educator.log).to_contain_text("0 to add, 0 to update, 1 already here")
    educator.press("Import")
    expect(educator.log).to_contain_text("Imported: 0 added, 0 updated.")
    educator.leave()


def test_a_reload_and_a_second_tab_lose_nothing(visit, host):
    first, second = (write_case(host, "mass", history=words, teaching_point="Look.") for words in ("Cough", "Fever"))
    educator = visit(host.url)
    go_to_cases(educator)
    open_case(educator, first)
    other_tab = new_tab(educator)
    go_to_cases(other_tab)
    open_case(other_tab, second)

    with educator.page.expect_response(lambda reply: "sweats" in (reply.request.post_data or "")):
        field(educator, "History").fill("Cough and sweats")
    educator.drag(*KEY)
    eventually(
        lambda: any('"loose_boxes":[{' in kept.read_text() for kept in host.home.glob("unsaved/*/*/state.json"))
    )
    educator.showing_another_film(lambda: reload(educator))
    expect(field(educator, "History")).to_have_value("Cough and sweats")
    expect(field(educator, "Teaching point")).to_have_value("Look.")
    educator.log.get_by_role("combobox", name="Finding").select_option("Nodule")
    educator.press("Add boxes to the key")
    expect(educator.log).to_contain_text("2. Nodule")
    save(educator)
    assert [host.cases.get(case.id).history for case in (first, second)] == ["Cough and sweats", "Fever"]

    close(educator)
    open_case(educator, second)
    field(educator, "Retired").check()
    educator.press("Save case")
    eventually(lambda: host.cases.get(second.id).retired)
    field(other_tab, "History").fill("Fever and rigors")
    other_tab.press("Save case")
    expect(other_tab.log).to_contain_text("its retirement changed elsewhere")
    assert host.cases.get(second.id).history == "Fever"
    other_tab.press("Put my changes on top of theirs")
    expect(field(other_tab, "Retired")).to_be_checked()
    save(other_tab)
    saved = host.cases.get(second.id)
    assert (saved.history, saved.teaching_point, saved.retired) == ("Fever and rigors", "Look.", True)
    other_tab.leave()
    educator.leave()


def test_an_educator_sees_what_was_blanked_blanks_more_and_deletes_the_film(visit, host, rg1):
    image = Image.fromarray(np.uint8(rg1.working * 200))
    ImageDraw.Draw(image).text((30, 20), "QUILLON, MARTA 4471", 255, ImageFont.load_default(20))
    educator, before = visit(host.url), set(host.cases.everything())
    educator.page.on("dialog", lambda dialog: dialog.accept())
    go_to_cases(educator)
    educator.showing_another_film(lambda: give_file(educator, "New case", encode_png(np.asarray(image))))
    expect(educator.log).to_contain_text("of text blanked")
    expect(educator.viewer).to_contain_text("Blanked")
    field(educator, "Normal film").check()
    save(educator)
    [case] = [each for each in host.cases.everything().values() if each.id not in before]
    assert not case.published

    educator.press("Blank more")
    expect(educator.log).to_contain_text("Text in the pixels")
    expect(educator.viewer.locator("canvas.original")).to_have_attribute("data-ready", "true")
    educator.drag(*KEY)
    educator.showing_another_film(lambda: educator.press("Blank the boxes"))
    blanked = host.cases.get(case.id)
    assert host.cases.film(blanked).pixels[Box(0.22, 0.32, 0.38, 0.48).mask(image.size[::-1])].std() < 1e-6
    educator.press("Back to the case")
    educator.press("Delete the films for good")
    expect(educator.log).to_contain_text("New case")
    assert not any(host.cases.films.path(each.film_sha256).exists() for each in (case, blanked))
    educator.leave()
