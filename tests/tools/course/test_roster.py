import pytest

from tests.tools.gaze.test_gaze import workbook
from tools.course.roster import Member, read_roster
from tools.errors import InputError
from tools.store.accounts import NewPasswordNeededError

CLASS = [Member("ada", "Ada Ames", ("A",)), Member("zoe", "Zoë Müller", ("A", "B"))]
SEMICOLONS = "Login;First name;Surname;Groups\r\nADA;Ada;Ames;A\r\nzoe;Zoë;Müller;A|B\r\n;;;"
TITLED = "Student list\n\nUser name\tFull name\tSection\nada\tAda Ames\tA\nzoe\tZoë Müller\tA\nzoe \t\tB"
MOODLE = "username,firstname,lastname,email,group1,group2\nada,Ada,Ames,a@x.org,A,\nzoe,Zoë,Müller,z@x.org,A,B"

SAME_CLASS = {
    "plain": 'username,name,group\nada,Ada Ames,A\nzoe,Zoë Müller,"A, B"\n'.encode(),
    "excel's semicolons": SEMICOLONS.encode("cp1252"),
    "a title and repeats": TITLED.encode("utf-16"),
    "moodle": MOODLE.encode("utf-8-sig"),
    "workbook": workbook(
        ["Year 3"], ["Username", "Name", "Group"], ["ada", "Ada Ames", "A"], ["zoe", "Zoë Müller", "A; B"]
    ),
}


@pytest.mark.parametrize("content", SAME_CLASS.values(), ids=SAME_CLASS)
def test_each_way_of_saving_a_roster_gives_the_same_class(content):
    assert read_roster(content) == (CLASS, [])


@pytest.mark.parametrize(
    ("content", "names"),
    [
        (b"Email address\nAda@x.org\nbo@x.org\n", ["ada@x.org", "bo@x.org"]),
        (b'Full name\nAda Ames\n"O\'Neil, Bo"\n', ["ada.ames", "bo.oneil"]),
        (b"ada@x.org\nbo@x.org\n", ["ada@x.org", "bo@x.org"]),
        (workbook(["Student ID", "Name"], [1001, "Ada"], [1002.0, "Bo"]), ["1001", "1002"]),
        (workbook(["Name"], ["Ada Ames"]), ["ada.ames"]),
    ],
    ids=["emails", "names", "emails with no header", "numbers", "one column of a workbook"],
)
def test_a_user_name_comes_from_whatever_the_roster_has(content, names):
    assert [member.name for member in read_roster(content)[0]] == names


def test_a_bad_line_is_named_and_the_rest_are_read():
    members, skips = read_roster(b"username,name\nada,Ada\n=cmd(),Eve\n,Nobody\nada,Another Ada\n")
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

    enrolments, _ = roster.plan(b"username,group\nada,b\nzoe,\n")
    assert [enrolment.action for enrolment in enrolments] == ["update", "same"]
    assert roster.enrol(enrolments) == []
    assert roster.members()[0] == Member("ada", "Ada Ames", ("B",))
    assert accounts.sign_in("ada", "my own words")
