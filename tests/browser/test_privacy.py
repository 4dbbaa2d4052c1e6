import gc
import logging
from weakref import WeakSet

import pydicom
from playwright.sync_api import expect

from scripts.servers import eventually, serving
from tools.cases.fallback import packaged_film
from tools.film.film import Film
from ui.server import housekeeping, visitors
from ui.server.application import create_app

MARK_MM = 0.123


def copies_in_memory():
    return WeakSet(each for each in gc.get_objects() if type(each) is Film and each.spacing_mm == (MARK_MM, MARK_MM))


def test_an_upload_leaves_no_trace_once_removed_or_once_the_page_closes(
    visit, make_services, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(housekeeping, "SWEEP_EVERY_S", 0.5)
    dataset = pydicom.dcmread(packaged_film("RG1_UNCR.dcm"))
    dataset.PatientName, dataset.PixelSpacing = "Zzyzx^Quorra", [MARK_MM, MARK_MM]
    dataset.save_as(film := tmp_path / "Zzyzx.dcm")
    services = make_services()
    with serving(create_app(services)) as url, caplog.at_level(logging.INFO):
        user = visit(url)
        for ending in ("remove", "close"):
            shown = user.upload(film)
            user.ask("Is there a mass?")
            copies = copies_in_memory()
            assert (bool(copies), shown.headers["cache-control"]) == (True, "no-store")
            if ending == "remove":
                user.press("Remove film")
            else:
                user.open()  # a refresh is not the end of a visit
                expect(user.log.locator(".answer")).to_have_count(1)
                monkeypatch.setattr(visitors, "LEFT_S", 1)
                user.page.close()
            eventually(lambda copies=copies: not copies)
    stored = b"".join(path.read_bytes() for path in services.home.rglob("*") if path.is_file())
    assert (b"Zzyzx" in stored, "Zzyzx" in caplog.text) == (False, False)


def test_a_refresh_comes_back_to_the_open_case(visit, app):
    user = visit(app)
    user.go_to("Tutor")
    user.showing_another_film(lambda: user.press("Next case"))
    user.reply_to(lambda: user.press("Hint"))
    user.open(user.page.url, lands_on="tutor")
    expect(user.log.locator(".reply")).to_be_visible()
