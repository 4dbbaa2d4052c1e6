"""Reads the words and ticks of the case editor's form into the working copy."""

import re
from dataclasses import replace
from typing import get_args

from tools.cases.authoring import CaseInEditing
from tools.cases.case import MOST_QUESTIONS, FilmQuestion, Grade, ModelReport
from tools.cases.curriculum import CURRICULUM
from ui.course.board import FormPost


def take_words(call: FormPost, editing: CaseInEditing) -> None:
    if "history" not in call.message:  # a field that the page didn't send is never taken for an empty one
        return
    editing.describe(
        call.text("history"), call.text("teaching_point"), call.text("prior_interval"), call.ticked("fully_keyed")
    )
    editing.case = replace(editing.case, retired=call.ticked("retired"), published=call.ticked("published"))
    editing.normal, editing.last_finding = call.ticked("normal"), call.text("finding")
    if "description" not in call.message:
        return
    report = [call.text(f"report_{part}").strip() for part in ("findings", "impression", "action")]
    questions = (_question(call, number) for number in range(MOST_QUESTIONS))
    ticked = [topic for topic in call.texts("topics") if topic in CURRICULUM]
    editing.write(
        history_invented=call.ticked("history_invented"),
        description=call.text("description").strip(),
        trap=call.text("trap").strip(),
        report=ModelReport(*report) if any(report) else None,
        questions=tuple(each for each in questions if each.ask or each.right or each.wrong or each.answer),
        topics=editing.case.topics if set(ticked) == set(editing.case.topics) else tuple(ticked),
        grade=call.text("grade") if call.text("grade") in get_args(Grade) else None,
    )


def _question(call: FormPost, number: int) -> FilmQuestion:
    ask, right, wrong, answer = (call.text(f"{part}_{number}").strip() for part in ("ask", "right", "wrong", "answer"))
    return FilmQuestion(ask, _replies(right), _replies(wrong), answer)


def _replies(typed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (reply.strip() for reply in re.split(r"[,;\n]", typed)))))
