from scripts.driving.playing import cases_of
from tests.ui.cli.test_cli import hilum  # noqa: F401
from tools.store.records import all_records


def test_mark_scores_a_report_a_line_and_records_nothing(hilum, services):  # noqa: F811
    case = cases_of(services, "pneumothorax")[0]
    side = "right" if case.key[0].box.centre[0] < 0.5 else "left"
    wrong_side = "left" if side == "right" else "right"
    learners = set(all_records(services.database))
    reports = [
        f"\ufeff{side} pneumothorax. Needs a chest drain.",
        f"{wrong_side} pneumothorax.",
        "Normal chest.",
        "x" * 5000,
        "",
    ]
    status, lines = hilum("mark", "--case", case.id, stdin="\r\n".join(reports).encode() + b"\r\n")
    right, turned, missed, too_long, empty = lines
    assert 1 == right["score"] > turned["score"] > missed["score"] == empty["score"]
    assert [(error["kind"], error["finding"]) for line in lines[:3] for error in line["errors"]] == [
        ("side", "pneumothorax"),
        ("missed", "pneumothorax"),
    ]
    assert side in right["model_report"]
    assert (status, "at most 4000" in too_long["error"]) == (2, True)
    assert set(all_records(services.database)) == learners


def test_mark_names_a_case_that_is_not_there(hilum):  # noqa: F811
    status, [line] = hilum("mark", "--case", "nothing", stdin="Normal.")
    assert (status, "no case 'nothing'" in line["error"]) == (2, True)
