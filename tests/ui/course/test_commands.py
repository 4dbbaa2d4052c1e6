import json
from datetime import UTC, date

import pytest
from typer.testing import CliRunner

from tests.schools import right, write_case, wrong
from tools.cases.sets import CaseSet
from tools.store.accounts import anonymous_learner
from tools.store.drills import drills_of, save_drill
from tools.store.records import all_records
from ui.cli import cli


@pytest.fixture
def host(make_services, monkeypatch):
    services = make_services()
    monkeypatch.setattr(services.models, "close", lambda: None)
    return services


@pytest.fixture
def hilum(host):
    def run(*arguments, stdin=None):
        result = CliRunner().invoke(cli, [*arguments, "--json"], stdin, obj=lambda: host, catch_exceptions=False)
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_an_exam_from_the_command_line(host, hilum):
    case = write_case(host, "effusion")
    host.case_sets.save(CaseSet("Films", (case.id,)))
    listed = hilum("cases", "list")
    assert hilum("assignments", "add", "Final", "--set", "Films", "--exam")[0]["name"] == "Final"
    assert "already" in hilum("assignments", "add", "final", "--set", "Films")[0]["error"]
    assert hilum("cases", "list") == listed

    def turn(learner, submission, *options):
        line = submission.model_dump_json(include={"boxes", "text", "request"})
        return hilum("tutor", "--learner", learner, "--case", case.id, *options, stdin=line)[0]

    assert "set aside" in turn("ada", right(case))["error"]
    assert turn("ada", right(case), "--assignment", "Final") == turn("bo", wrong(case), "--assignment", "Final")
    assert "first answer stands" in turn("bo", right(case), "--assignment", "Final")["error"]
    results = hilum("assignments", "results", "Final")
    assert {line["learner"]: line["score"] for line in results} == {"ada": 1, "bo": 0}
    hilum("assignments", "release", "Final")
    assert turn("bo", right(case))["complete"]
    assert hilum("assignments", "results", "Final") == results


def test_a_date_opens_at_its_first_minute_and_closes_at_its_last(host, hilum):
    host.case_sets.save(CaseSet("Films", (write_case(host).id,)))
    today = date.today().isoformat()
    [added] = hilum("assignments", "add", "Week 1", "--set", "Films", "--opens", today, "--closes", today)
    week = host.course.assignments.named("Week 1")
    assert added["state"] == "open"
    assert [end.replace(tzinfo=UTC).astimezone().strftime("%F %R") for end in (week.opens_at, week.closes_at)] == [
        f"{today} 00:00",
        f"{today} 23:59",
    ]


def test_the_first_account_is_an_educators_and_keeps_the_record_made_before_it(host, hilum):
    save_drill(host.database, anonymous_learner("a browser"), "heart", True)
    roles = [hilum("users", "add", name, stdin="correct horse")[0]["role"] for name in ("ada", "bo")]
    assert roles == ["educator", "learner"]
    assert len(drills_of(host.database, "ada")) == 1

    for browser in ("second", "third"):
        save_drill(host.database, anonymous_learner(browser), "heart", True)
    for words in (
        ["adopt", "bo", anonymous_learner("second")],
        ["remove", anonymous_learner("third"), "--with-record"],
    ):
        CliRunner().invoke(cli, ["users", *words], obj=lambda: host, catch_exceptions=False)
    assert sorted(all_records(host.database)) == ["ada", "bo"]
