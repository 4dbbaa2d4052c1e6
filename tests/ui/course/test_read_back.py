"""The read-back in an exam, through a real server."""

import json
from html import unescape

from scripts.driving.callers import PASSWORD, Caller
from scripts.servers import serving
from tests.schools import SITE, assign, write_case
from tests.ui.course.pages import press
from ui.server.application import create_app


def test_an_exam_marks_the_correction_and_the_educator_sees_it_and_what_was_unread(make_services):
    services = make_services()
    for name, role in (("teacher", "educator"), ("ada", "learner")):
        services.accounts.add(name, PASSWORD, role)
    exam = assign(services, "Final", [write_case(services, "effusion")], exam=True)
    with serving(create_app(services)) as url:
        ada, teacher = Caller(url, "ada"), Caller(url, "teacher")
        _, scene = press(ada, "course", "begin", id=exam.id)
        corrections = json.dumps([{"read": "no pleural effusion", "means": "pleural effusion"}])
        answer = {"text": "No effusion. Derrame pleural.", "corrections": corrections}
        press(
            ada,
            "course",
            "submit",
            {"token": scene["token"], "boxes": [SITE.as_list()]},
            id=exam.id,
            number=1,
            **answer,
        )

        [work] = services.course.marks.with_unread_words()
        assert work.score == 1
        assert "1 exam answer with words" in press(teacher, "teach", "assignments")[0]
        page = unescape(press(teacher, "teach", "answer", answer=work.reference)[0])
        assert "Read as “no pleural effusion”, and corrected before submitting to “pleural effusion”" in page
        assert "Not understood, so not marked: “Derrame pleural”" in page
        press(teacher, "teach", "override", answer=work.reference, mark="100", reason="Read.")
    assert services.course.marks.with_unread_words() == []
