from sqlalchemy import select, update

from agents.tutor.tutor import Tutor
from tests.schools import assign, right, write_case, wrong
from tools.course.scores import Scores
from tools.store.tables import AttemptRow
from tools.teaching.schema import Options, Submission


def test_the_scores_are_those_of_the_work_whether_or_not_they_were_kept(on_each_database):
    host = on_each_database
    case, marks = write_case(host, "effusion"), host.course.marks
    week = assign(host, "Week", [case])
    turns = {
        "ada": [right(case)],
        "bo": [wrong(case), right(case)],
        "cy": [Submission(request="hint"), right(case)],
        "di": [Submission(request="reveal")],
        "ed": [wrong(case)],
        "flo": [Submission(request="hint")],
    }
    for learner, own in turns.items():
        tutor = Tutor(host, learner)
        attempt = tutor.assigned_case(Options(), week.name)
        for turn in own:
            tutor.submit(attempt.id, turn)
    again = Tutor(host, "bo")
    again.submit(again.assigned_case(Options(), week.name, case.id).id, right(case))
    marks.override(marks.of_learner("di")[0], 0.25, "The screen was too dim.", "teacher")

    def scores():
        return {name: tuple(own[case.id]) for name, own in Scores(host.database).of_assignment(week).items() if own}

    def kept():
        return host.database.read(select(AttemptRow.score).order_by(AttemptRow.id))

    expected = {work.learner: (work.reference, work.score, work.finished) for work in marks.of_assignment(week.id)}
    assert {name: each[1] for name, each in expected.items()} == {"ada": 1, "bo": 0, "cy": 0.5, "di": 0.25, "ed": 0}
    as_saved = kept()
    assert scores() == expected
    with host.database.transaction() as session:  # as release 0.2 left them
        session.execute(update(AttemptRow).values(score=None))
    assert scores() == expected
    assert kept() == as_saved
