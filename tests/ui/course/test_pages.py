"""The educator's pages, through a real server."""

import re
from dataclasses import replace
from html import unescape

import pytest

from agents.tutor.tutor import Tutor
from scripts.driving.callers import PASSWORD, Caller
from scripts.servers import serving
from tests.schools import ELSEWHERE, SITE, assign, right, write_case, wrong
from tests.ui.course.pages import buttons_of, fields_of, place_of, press
from tools.cases.key import KeyBox
from tools.cases.sets import CaseSet
from tools.findings.vocabulary import set_defined
from tools.teaching.notes import apply_edits
from tools.teaching.schema import Options, Submission
from ui.server.application import create_app

MARKUP = "<img src=x onerror='fail()'>"
LINKS = {
    "teach": {"cases", "case", "sets", "set", "findings", "finding", "notes", "note"}
    | {"assignments", "assignment", "results", "film", "learner", "answer", "marks"}
    | {"learners", "member", "disputes", "practice"},
    "course": {"due", "rules", "result", "answer"},
}


@pytest.fixture(scope="module")
def school(make_services):
    """Everything that a user can name or write has markup in it."""
    services = make_services()
    course = services.course
    for name, role in (("teacher", "educator"), ("ada", "learner")):
        services.accounts.add(name, PASSWORD, role)
    course.roster.enrol(course.roster.plan(f"username,name,group\nada,{MARKUP},{MARKUP}".encode())[0])
    first, second, third = (write_case(services, "mass", history=MARKUP, teaching_point=MARKUP) for _ in range(3))
    week = assign(services, f"Week {MARKUP}", [first], arms=("full",))
    tutor = Tutor(services, "ada")
    tutor.submit(tutor.assigned_case(Options(), week.name).id, right(first))
    services.exam = assign(services, f"Pre-test {MARKUP}", [second], exam=True, stage="pre-test")
    misplaced = Submission(boxes=[ELSEWHERE.as_list()], text=f"mass {MARKUP}")
    course.exams.answer_case("ada", services.exam.name, second.id, misplaced)
    course.assignments.release(services.exam)
    course.disputes.add("ada", course.marks.of_assignment(services.exam.id)[0].reference, MARKUP)
    assign(services, f"Final {MARKUP}", [third], exam=True, minutes=30, extra_minutes={"ada": 5})
    with serving(create_app(services)) as services.url:
        yield services
    set_defined([])
    apply_edits({})


@pytest.fixture(scope="module")
def teacher(school):
    return Caller(school.url, "teacher")


def send(caller, tab, html, do, viewer=None, **typed):
    """Press a page's button, after typing in its form."""
    return press(caller, tab, do, viewer, **fields_of(html) | typed)[0]


@pytest.mark.parametrize(("tab", "name"), [("teach", "teacher"), ("course", "ada")])
def test_every_page_is_reached_by_its_buttons_and_shows_users_words_as_text(school, tab, name):
    caller, seen, waiting = Caller(school.url, name), {}, [{"do": "recall"}]
    while waiting:
        message = waiting.pop()
        html, _ = press(caller, tab, **message)
        assert "data-place" in html, f"{message}: {html}"
        assert "<img src=x" not in html
        for link in re.findall(r'href="(media/[\w-]+)"', html):
            assert caller.http.get(link).status_code == 200
        for button in (each for each in buttons_of(html) if each["do"] in LINKS[tab]):
            alike = seen.setdefault(button["do"], [])
            if button not in alike and len(alike) < 4:
                alike.append(button)
                waiting.append(button)
    assert set(seen) == LINKS[tab]


def test_correcting_a_key_marks_again_and_tells_the_learner(school, teacher):
    html, scene = press(teacher, "teach", "case", id=school.exam.case_ids[0])
    send(teacher, "teach", html, "take box", box=0)
    send(
        teacher, "teach", html, "add boxes", {"token": scene["token"], "boxes": [ELSEWHERE.as_list()]}, finding="mass"
    )
    send(teacher, "teach", html, "save case")
    told, _ = press(Caller(school.url, "ada"), "course", "due")
    assert "Your mark is now 100%. The case's key was corrected." in unescape(told)

    [work], case = school.course.marks.of_assignment(school.exam.id), school.cases.get(school.exam.case_ids[0])
    school.course.marks.override(work, 0.5, "You had help.", "teacher")
    school.cases.revise(replace(case, key=(KeyBox("effusion", ELSEWHERE),)))
    assert "Your mark is now 50%. You had help." in press(Caller(school.url, "ada"), "course", "due")[0]


def test_a_new_exam_is_a_draft_and_handing_it_in_submits_what_is_on_the_screen(school, teacher):
    school.case_sets.save(CaseSet("Mock", tuple(write_case(school, "nodule").id for _ in range(2))))
    blank, ada = press(teacher, "teach", "assignment", set="Mock")[0], Caller(school.url, "ada")
    assert "Choose whether" in send(teacher, "teach", blank, "save assignment")
    exam = place_of(send(teacher, "teach", blank, "save assignment", kind="exam"))["id"]
    assert "no such assignment" in press(ada, "course", "begin", id=exam)[0]
    press(teacher, "teach", "publish", id=exam)

    html, scene = press(ada, "course", "begin", id=exam)
    viewer = {"token": scene["token"], "boxes": [SITE.as_list()]}
    assert "Nothing was handed in" in send(ada, "course", html, "hand in", viewer, text="nodule", normal=True)
    assert "You answered 1 of 2" in send(ada, "course", html, "hand in", viewer, text="nodule")
    assert press(ada, "course", "unanswered", id=exam, number=2)[1] is None
    press(teacher, "teach", "release", id=exam)
    assert ada.http.get(press(ada, "course", "unanswered", id=exam, number=2)[1]["image"]).is_success


def test_a_set_comes_back_in_pieces_and_a_roster_is_sent_to_its_own_page(school, teacher):
    def planned(content):
        first = teacher.http.post("/uploads/pieces", content=content[:10]).json()
        upload = teacher.http.post("/uploads/pieces", params={"of": first["id"]}, content=content[10:]).json()
        return press(teacher, "teach", "plan import", upload=upload)[0]

    link = re.search(r'href="(media/[\w-]+)"', press(teacher, "teach", "sets")[0])[1]
    assert "0 to add, 0 to update, 1 already here" in planned(teacher.http.get(link).content)
    assert "This is a roster" in planned(b"username,name\nada,Ada Ames\n")
    assert list(school.home.glob("*.part")) == []
    assert Caller(school.url, "ada").http.post("/uploads/pieces", content=b"x").status_code == 403


def test_an_assignment_is_edited_without_losing_a_rule_and_erased(school, teacher):
    case, assignments = write_case(school, "nodule"), school.course.assignments
    exam = assign(school, "Resit", [case], exam=True, minutes=20, extra_minutes={"ada": 5}, stage="final")
    school.course.exams.answer_case("ada", "Resit", case.id, wrong(case))
    html, _ = press(teacher, "teach", "assignment", id=exam.id)
    send(teacher, "teach", html, "save assignment", name="Second go")
    assert vars(assignments.get(exam.id)) == vars(exam) | {"name": "Second go", "revision": 2}
    assert "changed elsewhere" in send(teacher, "teach", html, "save assignment", minutes="5")
    assert "not started" in press(teacher, "teach", "erase result", id=exam.id, learner="ada")[0]
    press(teacher, "teach", "delete assignment", id=exam.id)
    assert place_of(press(teacher, "teach", "recall", place=place_of(html))[0]) == {"do": "assignments"}


def test_a_finding_and_a_note_are_edited(school, teacher):
    blank, _ = press(teacher, "teach", "finding")
    assert "already" in send(teacher, "teach", blank, "save finding", name="Pleural effusion")
    listed = send(teacher, "teach", blank, "save finding", name="Azygos lobe", synonyms=MARKUP)
    assert "Azygos lobe" in listed
    assert MARKUP not in listed
    assert "Azygos lobe" not in press(teacher, "teach", "delete finding", id="azygos_lobe")[0]

    html, _ = press(teacher, "teach", "note", id="effusion")
    assert "Edited by teacher. Signed off by" in send(teacher, "teach", html, "save note", signs="Look.", sign=True)
    assert "elsewhere" in send(teacher, "teach", html, "save note", signs="Look twice.")


def test_a_learner_is_added_and_given_a_new_password(school, teacher):
    blank, _ = press(teacher, "teach", "member")
    first = re.search("<code>(.*?)<", send(teacher, "teach", blank, "save member", name="Ben", groups="A, B"))[1]
    second = re.search("<code>(.*?)<", press(teacher, "teach", "new password", learner="ben")[0])[1]
    assert school.accounts.sign_in("ben", first, PASSWORD) is None
    assert school.accounts.sign_in("ben", second, PASSWORD)
    assert "no learner's account" in unescape(press(teacher, "teach", "new password", learner="teacher")[0])
    assert "has accounts already" in press(teacher, "teach", "first account", name="me", password=PASSWORD)[0]


def test_an_educator_adds_a_device_and_a_question_and_signs_the_case_off(school, teacher):
    case = write_case(school, "mass")
    html, scene = press(teacher, "teach", "case", id=case.id)
    drawn = {"token": scene["token"], "boxes": [ELSEWHERE.as_list()]}
    assert "Say in words" in send(teacher, "teach", html, "add boxes", drawn, kind="device")
    html = send(teacher, "teach", html, "add boxes", drawn, kind="device", name=f"A PICC {MARKUP}")
    assert "A PICC &lt;img" in html
    assert "a right reply" in send(teacher, "teach", html, "save case", ask_0="Which side?")
    question = {"ask_0": "Which side?", "right_0": "right; R,", "answer_0": "The right."}
    html = send(teacher, "teach", html, "save case", sign="off", topics=["mass"], **question)
    saved = school.cases.get(case.id)
    assert [(each.kind, each.id) for each in saved.sightings] == [("device", "central_line")]
    assert (saved.questions[0].right, saved.topics, saved.signed_by) == (("right", "R"), ("mass",), "teacher")

    html = send(teacher, "teach", html, "save case")
    assert school.cases.get(case.id).revision == saved.revision
    html = send(teacher, "teach", html, "take box", box="0", move=True)
    send(teacher, "teach", html, "save case", normal=["on"])
    corrected = school.cases.get(case.id)
    assert (corrected.key, corrected.accepted, corrected.signed_by) == ((), ("mass",), "")
