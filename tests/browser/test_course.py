"""An exam from the first account to the table of marks, as docs/educators.md has it."""

import csv

import pytest
from playwright.sync_api import expect

from scripts.driving.callers import PASSWORD
from scripts.servers import serving
from tests.browser.auditing import serious_faults
from tests.browser.boards import field, give_file, new_tab, reload, sign_in
from tests.schools import ELSEWHERE, SITE, assign, write_case
from tools.course import exams
from ui.server.application import create_app


@pytest.fixture
def host(browser, make_services):
    services = make_services()
    services.exam_cases = [write_case(services, "effusion", teaching_point="Follow the diaphragm.") for _ in range(3)]
    write_case(services, "nodule")
    with serving(create_app(services)) as services.url:
        yield services


def download(user, link):
    with user.page.expect_download() as started:
        user.page.get_by_role("link", name=link).click()
    return list(csv.DictReader(started.value.path().read_text("utf-8-sig").splitlines()))


def enrol(teacher):
    """Returns the one-time passwords."""
    teacher.go_to("Teach")
    teacher.press("Learners")
    for label, words in {"Your user name": "teacher", "Your password": PASSWORD, "password again": PASSWORD}.items():
        field(teacher, label).fill(words)
    teacher.press("Make my account")
    with teacher.leaving():
        teacher.page.get_by_role("link", name="Sign in", exact=True).click()
        sign_in(teacher, "teacher")
    teacher.go_to("Teach")
    give_file(teacher, "Import a roster", b"Name;Group\nAda Ames;Tuesday\nBen Brook;Friday\n")
    expect(teacher.log).to_contain_text("2 to add")
    teacher.press("Enrol")
    return {row["Username"]: row["One-time password"] for row in download(teacher, "Download the passwords")}


def set_the_exam(teacher):
    teacher.press("Done")
    teacher.press("Sets")
    teacher.press("New set")
    field(teacher, "Name of the set").fill("Final")
    field(teacher, "Filter the cases").fill("effusion")
    teacher.press("Tick at random")
    teacher.press("Save set")
    teacher.press("Assign")
    field(teacher, "Exam: one answer").check()
    field(teacher, "Tuesday").check()
    field(teacher, "Closes").fill("2099-01-15T09:00")
    field(teacher, "Time limit").fill("60")
    field(teacher, "Extra time").fill("ada.ames 15")
    teacher.press("Save assignment")
    expect(teacher.log).to_contain_text("Exam of 3 cases for Tuesday: draft")
    teacher.press("Publish")
    expect(teacher.log).to_contain_text("Exam of 3 cases for Tuesday: open")


def sit_the_exam(ada, host, monkeypatch):
    """One right answer, one in the wrong place, and one that the clock submits."""
    words = ada.page.get_by_label("Drag a box around every finding")
    expect(ada.page.get_by_role("button", name="Read the rules")).to_be_visible()
    assert serious_faults(ada) == []
    ada.press("Read the rules")
    expect(ada.log).to_contain_text("You have 75 minutes")
    ada.showing_another_film(lambda: ada.press("Begin the exam"))
    ada.drag(*SITE)
    words.fill("effusion")
    ada.showing_another_film(lambda: ada.press("2"))
    expect(words).to_be_empty()
    ada.drag(*ELSEWHERE)
    words.fill("nodule")
    ada.showing_another_film(lambda: reload(ada))
    expect(words).to_have_value("nodule")
    ada.showing_another_film(lambda: ada.press("Submit this answer"))
    expect(ada.log).to_contain_text("Your answer to case 2 is saved")
    assert serious_faults(ada) == []
    ada.press("1")
    expect(words).to_have_value("effusion")
    expect(ada.viewer.locator("canvas.original")).to_have_attribute("data-ready", "true")
    ada.press("Submit this answer")
    expect(ada.log).to_contain_text("Your answer to case 1 is saved")

    ada.showing_another_film(lambda: reload(ada))
    ada.drag(*SITE)
    words.fill("effusion")
    deadline = host.course.exams.running("ada.ames")[0].deadline
    monkeypatch.setattr(exams, "utc_now", lambda: deadline)
    ada.page.clock.fast_forward("01:15:00")
    expect(ada.log).to_contain_text("You answered 3 of 3 cases")
    expect(ada.log).to_contain_text("Waiting for the results")
    expect(ada.log).not_to_contain_text("%")


def test_an_exam_is_set_sat_released_disputed_and_downloaded(visit, host, monkeypatch):
    teacher = visit(host.url, timezone_id="Asia/Tokyo")
    teacher.page.on("dialog", lambda dialog: dialog.accept())
    ada = visit(host.url)
    ada.leave()
    passwords = enrol(teacher)
    set_the_exam(teacher)
    assert host.course.assignments.named("Final").closes_at.isoformat() == "2099-01-15T00:00:00"

    ada.page.clock.install()
    with ada.leaving():  # the form comes back with status 401, which Chromium logs
        ada.page.goto(host.url)
        sign_in(ada, "ada.ames", one_time=passwords["ada.ames"])
    ada.tab = "course"
    sit_the_exam(ada, host, monkeypatch)

    teacher.press("Release the results")
    expect(teacher.log).to_contain_text("Mean score 67%")
    reload(ada)
    ada.press("See the results")
    ada.log.get_by_role("row", name="Effusion 0%").get_by_role("button").click()
    expect(ada.log).to_contain_text("Follow the diaphragm.")
    assert serious_faults(ada) == []
    field(ada, "Say why").fill("There is a <i>nodule</i>.")
    ada.press("Dispute")
    expect(ada.log).to_contain_text("Waiting for your educator's reply")

    teacher.press("Assignments")
    teacher.press("Read")
    teacher.press("Read and reply")
    expect(teacher.log).to_contain_text("There is a <i>nodule</i>.")
    expect(teacher.viewer).to_contain_text("Learner's boxes")
    field(teacher, "Reply to the learner").fill("So there is.")
    field(teacher, "New mark").fill("25")
    teacher.press("Send the reply")
    expect(teacher.log).to_contain_text("Marks on record")
    teacher.press("Disputes")
    teacher.press("Marks")
    marks = {row["Username"]: row["Final (exam)"] for row in download(teacher, "Download the marks")}
    assert marks == {"ada.ames": "75.000", "ben.brook": ""}
    ada.press("Back")
    expect(ada.log).to_contain_text("Final: 75%")
    ada.press("Back")
    expect(ada.log).to_contain_text("Reply to your dispute: So there is.")
    ada.leave()
    teacher.leave()


def test_a_stale_second_tab_changes_no_answer_and_handing_in_keeps_the_one_on_the_screen(visit, host):
    exam, ada = assign(host, "Final", host.exam_cases, exam=True), visit(host.url)
    ada.page.on("dialog", lambda dialog: dialog.accept())
    ada.go_to("Tutor")  # which opens on what is due
    ada.tab = "course"
    ada.press("Read the rules")
    ada.showing_another_film(lambda: ada.press("Begin the exam"))
    stale = new_tab(ada)
    stale.go_to("Assigned")
    stale.showing_another_film(lambda: stale.press("Resume the exam"))

    def answer(user, box, button):
        user.drag(*box)
        field(user, "Drag a box around every finding").fill("effusion")
        user.press(button)

    ada.showing_another_film(lambda: answer(ada, SITE, "Submit this answer"))
    stale.showing_another_film(lambda: answer(stale, ELSEWHERE, "Submit this answer"))
    expect(stale.log).to_contain_text("Your first answer stands")
    answer(ada, SITE, "Hand in now")
    expect(ada.log).to_contain_text("You answered 2 of 3 cases")
    assert [work.score for work in host.course.marks.of_assignment(exam.id)] == [1, 1]
    stale.leave()
    ada.leave()
