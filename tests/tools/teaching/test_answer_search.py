import re

import pytest

from tools.findings.vocabulary import vocabulary
from tools.teaching import notes
from tools.teaching.answer_search import find_answer
from tools.teaching.subjects import findings_named, subjects, subjects_in, subjects_of


@pytest.mark.parametrize(
    ("question", "finding", "words"),
    [
        ("how much radiation does this give", None, "0.02 mSv"),
        ("how far above the carina should the ett be", None, "5 cm"),
        ("does it need a drain", "pneumothorax", "Draining a pneumothorax"),
        ("does it need a drain", "effusion", "An effusion needs a drain"),
    ],
)
def test_a_question_finds_its_answer_by_what_is_being_spoken_of(question, finding, words):
    assert words in find_answer(question, subjects_of(finding) if finding else ()).note.text


@pytest.mark.parametrize(
    "question",
    [
        "so what is that white bit if its not a tumour",
        "how does an mri scanner make its pictures",
        "are his bones ok",
        "",
    ],
)
def test_a_note_on_the_same_subject_is_no_answer(question):
    assert find_answer(question) is None


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("could it be a pericardial effusion", ["Pericardial fluid"]),
        ("the bubble under the left diaphragm", ["The stomach and bowel"]),
        ("is her trachy ok, and the aorta", ["Tracheostomy", "The aorta"]),
    ],
)
def test_the_longest_name_is_the_subject_and_a_landmark_is_none(text, titles):
    assert [each.title for each in subjects_in(text)] == titles


def test_a_diagnosis_is_not_taken_for_the_finding_that_it_can_name():
    assert findings_named("is the effusion from cancer") == ["effusion"]


def test_the_answers_are_whole_sentences_with_no_dose():
    texts = [each.as_note(text).text for each in subjects() for text in (each.summary, *dict(each.answers).values())]
    assert [text for text in texts if text and not text.endswith(".")] == []  # such as a topic's title, misspelt
    assert [text for text in texts if re.search(r"\d ?(?:mg|mcg|units?)\b", text)] == []
    assert {finding for each in subjects() for finding in each.findings} <= set(vocabulary())


def test_an_answer_that_is_a_topic_follows_an_educators_edit():
    notes.apply_edits({"Review areas": ({"text": "Use our checklist."}, None)})
    try:
        assert find_answer("where do findings hide").note.text == "Use our checklist."
    finally:
        notes.apply_edits({})
