"""A prior, a lateral and the hospital's archive, in the Explain tab."""

import base64
import io
import json
import logging

import pydicom
import pytest
from dicomweb_client import DICOMwebClient
from playwright.sync_api import expect

from scripts.driving.callers import PASSWORD
from scripts.servers import language_server, local_server, serving
from tests.servers import free_port
from tests.tools.pacs.hospital import PATIENT, dicom_film, orthanc
from tests.tools.vision.pairs import real_pair
from tools.film.files import encode_png, read_film
from tools.store.retrievals import Retrievals
from ui.server.application import create_app

ACCESSION = "ACC-90210"


@pytest.fixture(scope="module")
def films(data):
    """One patient before and after a left effusion, and a lateral."""
    (before, after), lateral = real_pair(data), read_film(data / "openi/films/8_IM-2333-2001.jpg")
    return {"before": before.working, "after": after.working, "lateral": lateral.working}


def as_files(*contents):
    return [{"name": "film", "mimeType": "application/octet-stream", "buffer": content} for content in contents]


def drop(user, *contents):
    script = """(files) => {
        const dragged = new DataTransfer();
        const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
        for (const text of files) dragged.items.add(new File([decoded(text)], "film"));
        return dragged;
    }"""
    dragged = user.page.evaluate_handle(script, [base64.b64encode(content).decode() for content in contents])
    user.viewer.locator(".stage").dispatch_event("drop", {"dataTransfer": dragged})


def expect_places(user, *places):
    expect(user.log.locator('.hung [aria-pressed="true"]')).to_have_text(list(places))


def expect_effusion(user, change):
    expect(user.log.locator('.comparison [data-finding="effusion"]')).to_have_attribute("data-change", change)


def beside(user, label):
    user.viewer.get_by_role("button", name=label, exact=True).click()
    expect(user.viewer.locator(".caption")).to_contain_text(label)
    expect(user.viewer.locator("canvas.second")).to_have_attribute("data-ready", "true")


def grey(user, canvas, x, y):
    user.settle()
    script = "(c, [x, y]) => c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data[0]"
    return user.viewer.locator(f"canvas.{canvas}").evaluate(script, [x, y])


def width_px(user, canvas):
    user.settle()
    return user.viewer.locator(f"canvas.{canvas}").bounding_box()["width"]


def find(user, term):
    user.page.get_by_label("Accession number or patient ID").fill(term)
    user.press("Find in archive")
    return user.page.locator("#archive-list tbody tr", has=user.page.locator("td"))


def test_dropped_films_sort_themselves_and_the_user_corrects_them(visit, app, films):
    user = visit(app)
    drop(user, *(encode_png(films[name]) for name in ("lateral", "before", "after")))
    expect_places(user, "Lateral", "Current", "Prior")
    expect(user.log).to_contain_text("No dates say which frontal film is the earlier")
    expect_effusion(user, "resolved")

    user.log.get_by_role("group", name="Film 3 is").get_by_role("button", name="Current").click()
    expect_places(user, "Lateral", "Prior", "Current")
    expect_effusion(user, "new")
    expect(user.ask("Is the effusion new since last time?")).to_contain_text("Yes")

    beside(user, "Lateral")
    frontal_px, lateral_px = width_px(user, "original"), width_px(user, "second")
    user.viewer.locator(".pane").press("+")
    assert (width_px(user, "original"), width_px(user, "second")) == pytest.approx(
        (frontal_px, 1.25 * lateral_px), abs=1
    )
    user.open()
    expect_places(user, "Lateral", "Prior", "Current")


def test_a_prior_is_linked_flickered_and_subtracted(visit, app, films):
    user = visit(app)
    user.upload(as_files(encode_png(films["after"])))
    expect(user.log.locator(".quality")).to_be_visible()
    user.page.locator("#film-add input").set_input_files(as_files(encode_png(films["before"])))
    expect_effusion(user, "new")
    expect(user.viewer.locator("canvas.second")).to_have_attribute("data-ready", "true")

    fitted_px, plain = width_px(user, "second"), grey(user, "second", 0.5, 0.5)
    user.press("Zoom in")
    assert width_px(user, "second") == pytest.approx(1.25 * fitted_px, abs=1)
    user.drag(0.5, 0.5, 0.5, 0.7)
    assert grey(user, "second", 0.5, 0.5) < plain - 10
    before = user.on_screen(0.5, 0.5)
    pane = user.viewer.locator(".pane").bounding_box()
    user.page.mouse.move(pane["x"] + 100, pane["y"] + 200)
    user.page.mouse.down(button="middle")
    user.page.mouse.move(pane["x"] + 140, pane["y"] + 230, steps=2)
    user.page.mouse.up(button="middle")
    assert user.on_screen(0.5, 0.5) == pytest.approx((before[0] + 40, before[1] + 30), abs=2)

    user.press("Flicker with the prior")
    for notice in ("Prior, aligned", "Current"):
        expect(user.viewer.locator(".notice")).to_have_text(notice)
    beside(user, "Subtraction")
    assert grey(user, "second", 0.8, 0.6) > 180
    assert grey(user, "second", 0.3, 0.4) == pytest.approx(
        128, abs=25
    )  # no change is mid-grey, as no window is fitted


def test_a_study_comes_from_the_archive_and_its_results_go_back(visit, make_services, films, tmp_path, caplog):
    files = [
        dicom_film(films["before"], StudyInstanceUID="1.2.1", StudyDate="20240301"),
        dicom_film(films["after"], StudyInstanceUID="1.2.2", AccessionNumber=ACCESSION),
    ]
    told = []

    def language_model(messages):
        told.append(json.dumps(messages, ensure_ascii=False))
        return "<code>\nfinal_answer(compare_with_prior())\n</code>"

    with orthanc(tmp_path, files) as pacs, language_server(language_model) as llm, caplog.at_level(logging.INFO):
        services = make_services(pacs_url=pacs, pacs_write=True, pacs_users="Ada", llm_url=llm, llm_model="any")
        services.accounts.add("ada", PASSWORD, "learner")
        with serving(create_app(services)) as url:
            user = visit(url, account="ada")
            expect(find(user, PATIENT)).to_have_count(2)
            expect(find(user, ACCESSION.lower())).to_have_count(1)
            user.showing_another_film(lambda: user.press("Open"))
            expect(user.log.locator(".patient")).to_contain_text(f"Núñez Zoë · ID {PATIENT} · accession {ACCESSION}")
            expect(user.viewer.locator(".caption")).to_have_text("Prior, 9 days earlier")
            expect_effusion(user, "new")
            expect(user.ask("What has changed since the prior?")).to_contain_text("effusion")

            user.log.get_by_text("Save the results as DICOM").click()

            def download(name):
                return user.page.request.get(f"{url}/{user.log.get_by_role('link', name=name).get_attribute('href')}")

            downloaded = [pydicom.dcmread(io.BytesIO(download(name).body())) for name in ("report", "segmentation")]
            analyses = download("HTML").text() + download("JSON").text()
            archive = DICOMwebClient(pacs)
            assert len(archive.search_for_instances("1.2.2")) == 1
            user.page.once("dialog", lambda question: question.accept())
            user.press("Send results to the archive")
            expect(user.log).to_contain_text("are in the archive")
            user.leave()
        server_log = "".join(record.getMessage() for record in caplog.records)
        stored = {dataset.Modality: dataset for dataset in archive.retrieve_study("1.2.2")}

    assert stored["SR"].ContentSequence == downloaded[0].ContentSequence
    assert stored["SEG"].PixelData == downloaded[1].PixelData
    assert (stored["SR"].PatientID, stored["SR"].VerificationFlag) == (PATIENT, "UNVERIFIED")
    logged = [(row.account, row.study_uid) for row in Retrievals(services.database).all()]
    assert logged == [("ada", "1.2.2"), ("ada", "1.2.1")]
    on_disk = b"".join(path.read_bytes() for path in services.home.rglob("*") if path.is_file())
    assert told
    for identifier in ("Núñez", PATIENT, ACCESSION):
        assert identifier not in "".join([*told, analyses, server_log, on_disk.decode(errors="ignore")])


def test_an_archive_that_is_down_or_refusing_says_so_on_the_page(visit, make_services):
    with local_server(lambda *_: (401, b"")) as refusing:
        for pacs, words in ((refusing, "refused Hilum"), (f"http://127.0.0.1:{free_port()}", "can't be reached")):
            with serving(create_app(make_services(pacs_url=pacs))) as url:
                user = visit(url)
                find(user, PATIENT)
                expect(user.page.get_by_text(words)).to_be_visible()
                expect(user.page.locator("#archive-list .working")).to_have_count(0)
                user.leave()
