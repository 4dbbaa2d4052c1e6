import pytest

from tests.schools import assign, right, write_case
from tests.tools.gaze.test_gaze import workbook
from tools.course.class_lists import Member, read_roster
from tools.errors import InputError
from tools.store.accounts import NewPasswordNeededError

CLASS = [Member("ada", "Ada Ames", ("A",)), Member("zoe", "Zoë Müller", ("A", "B"))]
SEMICOLONS = "Login;First name;Surname;Groups\r\nADA;Ada;Ames;A\r\nzoe;Zoë;Müller;A|B\r\n;;;"
TITLED = "Student list\n\nUser name\tFull name\tSection\nada\tAda Ames\tA\nzoe\tZoë Müller\tA\nzoe \t\tB"
MOODLE = "username,firstname,lastname,email,group1,group2\nada,Ada,Ames,a@x.org,A,\nzoe,Zoë,Müller,z@x.org,A,B"
CANVAS = f"""Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
Ada Ames,1,S1,ada,A,9,90
Zoë Müller,2,S2,zoe,A and B,7,70
"Student, Test",3,,{"3f" * 20},A and B,,
"""

SAME_CLASS = {
    "plain": 'username,name,group\nada,Ada Ames,A\nzoe,Zoë Müller,"A, B"\n'.encode(),
    "excel's semicolons": SEMICOLONS.encode("cp1252"),
    "a title and repeats": TITLED.encode("utf-16"),
    "moodle": MOODLE.encode("utf-8-sig"),
    "moodle in german": 'Vorname,Nachname,Anmeldename,Gruppen\nAda,Ames,ada,A\nZoë,Müller,zoe,"A, B"'.encode(),
    "moodle in french": "Prénom;Nom;Nom d'utilisateur;Groupes\nAda;Ames;ada;A\nZoë;Müller;zoe;A, B".encode(),
    "name for the surname": 'Name,Vorname,Login,Gruppe\nAmes,Ada,ada,A\nMüller,Zoë,zoe,"A, B"'.encode(),
    "canvas": CANVAS.encode(),
    **{
        total: f'username,name,group\nada,Ada Ames,A\nzoe,Zoë Müller,"A, B"\n{total}\n'.encode()
        for total in ("Total,2,", "TOTAL: 2", "Total,2 students,", ",Grand total,2", "Number of students: 2,,")
    },
    "workbook": workbook(
        ["Year 3"], ["Username", "Name", "Group"], ["ada", "Ada Ames", "A"], ["zoe", "Zoë Müller", "A; B"]
    ),
}


@pytest.mark.parametrize("content", SAME_CLASS.values(), ids=SAME_CLASS)
def test_each_way_of_saving_a_roster_gives_the_same_class(content):
    assert read_roster(content) == (CLASS, [], [])


@pytest.mark.parametrize(
    ("content", "names"),
    [
        (b"Email address\nAda@x.org\nbo@x.org\n", ["ada@x.org", "bo@x.org"]),
        (b'Full name\nAda Ames\n"O\'Neil, Bo"\n', ["ada.ames", "bo.oneil"]),
        ("email\nn.o'dowd@x.org\nb.o\u2019neil@x.org\n".encode(), ["n.o'dowd@x.org", "b.o'neil@x.org"]),
        (b"username,name\ntotal,Tom Otal\n", ["total"]),
        (b"ada@x.org\nbo@x.org\n", ["ada@x.org", "bo@x.org"]),
        (workbook(["Student ID", "Name"], [1001, "Ada"], [1002.0, "Bo"]), ["1001", "1002"]),
        (workbook(["Name"], ["Ada Ames"]), ["ada.ames"]),
    ],
    ids=[
        "emails",
        "names",
        "apostrophes",
        "a learner called total",
        "emails with no header",
        "numbers",
        "one column of a workbook",
    ],
)
def test_a_user_name_comes_from_whatever_the_roster_has(content, names):
    assert [member.name for member in read_roster(content)[0]] == names


def test_a_bad_line_is_named_and_the_rest_are_read():
    members, skips, _ = read_roster(b"username,name\nada,Ada\n=cmd(),Eve\n,Nobody\nada,Another Ada\n")
    assert members == [Member("ada", "Ada")]
    assert [skip.where for skip in skips] == ["line 3", "line 4", "line 5"]


@pytest.mark.parametrize("content", [b"", b"x,y\n1,2\n", b"username,name\n", b"email\n" + b"a@x.org\n" * 2001])
def test_what_is_no_roster_is_refused(content):
    with pytest.raises(InputError, match="roster"):
        read_roster(content)


def test_a_password_works_once_and_a_second_import_only_updates(host):
    roster, accounts = host.course.roster, host.accounts
    with pytest.raises(InputError, match="educator"):
        roster.enrol(roster.plan(SAME_CLASS["plain"])[0])
    accounts.add("teacher", "correct horse", "educator")
    (_, password), _ = roster.enrol(roster.plan(SAME_CLASS["plain"])[0])
    for new_password in ("", "short", password):
        with pytest.raises(NewPasswordNeededError):
            accounts.sign_in("ada", password, new_password)
    assert accounts.sign_in("ada", password, "my own words")
    assert accounts.sign_in("ada", password, "someone else's") is None

    enrolments = roster.plan(b"username,group\nada,b\nzoe,\n").enrolments
    assert [enrolment.action for enrolment in enrolments] == ["update", "same"]
    assert roster.enrol(enrolments) == []
    assert roster.members()[0] == Member("ada", "Ada Ames", ("B",))
    assert accounts.sign_in("ada", "my own words")


def test_canvas_joins_sections_with_and_and_a_section_may_have_one_in_its_name():
    rows = ["A", '"A, B, and C"', "Heart and Lungs", "Heart and Lungs and A"]
    content = "Student,ID,SIS Login ID,Section\n" + "".join(f"S{n},{n},s{n},{row}\n" for n, row in enumerate(rows))
    members, _, [warning] = read_roster(content.encode())
    groups = [member.groups for member in members]
    assert groups == [("A",), ("A", "B", "C"), ("Heart and Lungs",), ("Heart and Lungs", "A")]
    assert "'Heart and Lungs' is taken as one group" in warning


@pytest.mark.parametrize(
    ("content", "doubt"),
    [(b"email,Ryhmat\nada@x.org,A\n", "name it group: Ryhmat"), (b"id,group\n118,A\n2041771,A\n", "leading zeros")],
)
def test_what_may_have_been_misread_is_said(content, doubt):
    [warning] = read_roster(content).warnings
    assert doubt in warning


def test_two_people_of_one_name_are_not_given_one_account():
    members, [skip], _ = read_roster(b"name,group\nWei Zhang,A\nWei Zhang,B\n")
    assert members == [Member("wei.zhang", "Wei Zhang", ("A",))]
    assert "may be two people" in skip.reason


@pytest.fixture
def roster(host):
    host.accounts.add("teacher", "correct horse", "educator")
    return host.course.roster


@pytest.mark.parametrize(
    ("newcomer", "scores"), [("Al Dunn", {"ada": None, "ada (removed)": 1}), ("AMES  Ada", {"ada": 1})]
)
def test_a_removed_learners_marks_go_to_nobody_else(host, roster, newcomer, scores):
    roster.add(Member("ada", "Ada Ames"))
    exam = assign(host, "Final", [case := write_case(host, "mass")], exam=True)
    host.course.exams.answer_case("ada", "Final", case.id, right(case))
    host.accounts.remove("ada")
    plan = roster.plan(f"username,name\nada,{newcomer}".encode())
    assert "removed" in plan.warnings[0]
    roster.enrol(plan.enrolments)
    assert {result.member.name: result.score for result in host.course.results.of_assignment(exam)} == scores


def test_an_interrupted_enrolment_leaves_no_account_whose_password_was_never_shown(host, roster):
    def interrupted(_passwords):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        roster.enrol(roster.plan(SAME_CLASS["plain"]).enrolments, interrupted)
    [(_, ada), _] = roster.enrol(roster.plan(SAME_CLASS["plain"]).enrolments)
    assert host.accounts.sign_in("ada", ada, "my own words")
    [(member, zoe)] = roster.new_passwords()
    assert host.accounts.sign_in(member.name, zoe, "my own words")


def test_a_group_is_one_group_however_it_is_typed(roster):
    roster.add(Member("ada", groups=("Tuesday",)))
    roster.add(Member("bo", groups=("TUESDAY",)))
    roster.add(Member("cy"))
    roster.describe(Member("cy", groups=("tuesday",)))
    assert roster.groups() == ["Tuesday"]
