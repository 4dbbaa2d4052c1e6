import json

import pytest
from typer.testing import CliRunner

from tests.schools import right, write_case, wrong
from tools.cases.sets import CaseSet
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
