import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.servers import running_app
from tools.film.files import encode_png

KEY = (0.2, 0.3, 0.4, 0.5)


@pytest.fixture(scope="module")
def bare_app(browser, tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("bare")) as url:
        yield url


def test_an_educator_writes_assigns_corrects_and_exports_a_case(visit, bare_app, rg1, tmp_path):
    (tmp_path / "film.png").write_bytes(encode_png(rg1.working))
    educator = visit(bare_app)
    educator.go_to("Cases")
    educator.showing_another_film(
        lambda: educator.page.locator("#case-upload input").set_input_files(tmp_path / "film.png")
    )
    educator.drag(*KEY)
    educator.choose("Finding", "Mass")
    educator.press("Add boxes to the key")
    expect(educator.log).to_contain_text("1. Mass")
    educator.page.get_by_label("History (shown").fill("Weight loss <b>")
    educator.page.get_by_label("Teaching point (shown").fill("Count them.")
    educator.press("Save case")
    expect(educator.log).to_contain_text("Boxed by this host's educator")
    educator.page.get_by_label("Name of the set").fill("Finals")
    educator.page.get_by_label("Exam: one answer").check()
    educator.choose("Its cases", re.compile(r"Mass · c\w{9}"))
    educator.page.keyboard.press("Tab")
    educator.press("Save set")
    with educator.page.expect_download() as download:
        educator.page.get_by_role("link", name="Export zip").click()
    educator.page.locator("#set-upload input").set_input_files(
        shutil.copy(download.value.path(), tmp_path / "set.zip")
    )
    expect(educator.page.locator("#sets-table")).to_contain_text("0 added, 1 already here")

    learner = visit(bare_app)
    learner.go_to("Tutor")
    expect(learner.log).to_contain_text("Read a film")
    learner.choose("Films", "Exam: Finals")
    learner.showing_another_film(lambda: learner.press("Next case"))
    expect(learner.log).to_contain_text("Weight loss <b>")
    expect(learner.log).not_to_contain_text("Count them.")
    learner.drag(0.6, 0.3, 0.8, 0.5)
    learner.submit("mass")
    expect(learner.log).to_contain_text("Count them.")
    learner.page.get_by_placeholder("Think the key is wrong").fill("There are more.")
    learner.press("Dispute")
    expect(learner.page.get_by_text("Dispute recorded")).to_be_visible()

    educator.press("Let the models suggest")
    expect(educator.log).to_contain_text("There are more.")
    expect(educator.log).to_contain_text("the models' suggestion")
    educator.press("Save case")
    expect(educator.log).to_contain_text("model-labelled")
    educator.press("Mark disputes settled")
    expect(educator.log).not_to_contain_text("There are more.")
