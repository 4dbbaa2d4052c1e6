"""What is shown to a learner as understood, and that it is what is marked."""

import pytest

from scripts.driving.playing import keyed
from tools.errors import InputError
from tools.teaching.marking.marks import Mark, mark_again, mark_report
from tools.teaching.parsing.read_back import REMOVED, Correction, corrections_from, read_back

REPORT = "Right pneumothorax. No effusion."


def shown(text, *corrections):
    return [entry.shown for entry in read_back(text, corrections)[1]]


def test_each_statement_is_shown_once():
    text = f"{REPORT} Sarcoidosis. Impression: right pneumothorax."
    assert shown(text) == ["right pneumothorax", "no pleural effusion", "abnormal: 'Sarcoidosis'"]


@pytest.mark.parametrize("text", [REPORT, "Possible left basal nodule, can go home.", "Normal film.", "asdf qwrtp"])
def test_every_choice_that_is_offered_does_what_it_says(text):
    entries = read_back(text)[1]
    assert entries
    for entry in entries:
        for choice in entry.choices:
            assert choice.means in shown(text, Correction(read=entry.read, means=choice.means))


def test_the_mark_is_of_the_correction_and_is_kept_with_it():
    case, corrections = keyed("pneumothorax left"), [Correction(read="right pneumothorax", means="left pneumothorax")]
    assert [fault.kind for fault in mark_report(case, REPORT).errors] == ["side"]
    stored = Mark.model_validate_json(
        mark_report(case, f"{REPORT} Needs a chest drain.", corrections=corrections).model_dump_json()
    )
    assert stored.score == mark_again(case, stored.answer, "default", None).score == 1


def test_a_correction_cannot_bring_in_a_finding_that_was_not_written():
    for read in ("right pneumothorax", "mass"):
        assert shown(REPORT, Correction(read=read, means="left mass")) == shown(REPORT)


def test_unread_words_bar_a_call_of_normal_until_they_are_removed():
    text = "Normal film. Derrame pleural derecho."
    mark = mark_report(keyed(), text)
    assert (mark.passed, [text[start:end] for start, end in mark.unread]) == (False, ["Derrame pleural derecho"])
    removal = Correction(read="not understood: 'Derrame pleural derecho'", means=REMOVED)
    assert mark_report(keyed(), text, corrections=[removal]).score == 1


def test_only_corrections_that_apply_are_kept():
    sent = '[{"read": "no pleural effusion", "means": "nothing"}, {"read": "left mass", "means": "right mass"}]'
    assert corrections_from(sent, REPORT) == [Correction(read="no pleural effusion", means=REMOVED)]
    with pytest.raises(InputError, match="Reload"):
        corrections_from("[1]", REPORT)
