import pytest

from agents.tutor.tutor import Tutor
from tests.schools import assign, right, write_case
from tools.errors import InputError
from tools.teaching.schema import Options, Submission


def test_free_practice_keeps_off_a_learners_assigned_case_until_it_is_answered(make_services):
    host = make_services()
    assigned, free = write_case(host, "effusion"), write_case(host, "effusion")
    assign(host, "Week 1", [assigned])
    tutor = Tutor(host, "ada")
    dealt = [tutor.next_case(Options()) for _ in range(4)]
    assert {attempt.case.id for attempt in dealt} == {free.id}
    tutor.submit(dealt[-1].id, Submission(request="reveal"))
    assert not tutor.submit(dealt[-1].id, Submission(request="similar")).similar_cases

    tutor.submit(tutor.assigned_case(Options(), "Week 1").id, right(assigned))
    assert {tutor.next_case(Options()).case.id for _ in range(4)} == {assigned.id, free.id}

    assign(host, "Week 2", [assigned, free])
    with pytest.raises(InputError, match="an assignment"):
        tutor.next_case(Options())
