import pytest

from tools.findings.bundled import BOXED, FINDINGS
from tools.teaching import notes
from tools.teaching.note_search import search_notes


@pytest.fixture
def edit():
    yield notes.apply_edits
    notes.apply_edits({})


@pytest.mark.parametrize("field", notes.FINDING_FIELDS)
def test_every_finding_has_a_whole_note(field):
    assert [finding for finding, note in notes.teaching_notes().items() if not getattr(note, field)] == []


def test_a_contrast_is_the_same_either_way_round_and_stands_for_a_family():
    assert notes.contrast("effusion", "pneumonia") == notes.contrast("consolidation", "effusion")
    assert "3 cm" in notes.contrast("nodule", "mass")
    assert notes.contrast("hernia", "fibrosis") is None


def test_every_pair_of_lung_and_pleural_findings_that_is_taught_has_a_contrast():
    taught = [finding for finding in BOXED if FINDINGS[finding].sided]
    assert [(a, b) for a in taught for b in taught if a < b and not notes.contrast(a, b)] == []


def test_the_credit_says_who_wrote_and_who_signed(edit):
    edit({"mass": ({"signs": "A lump."}, "ada"), "nodule": ({}, "ada"), "Apex": ({"text": "The top."}, None)})
    mass, nodule = (notes.teaching_notes()[finding] for finding in ("mass", "nodule"))
    assert mass.signs == "A lump."
    assert mass.credit == "Model-written teaching note, edited by an educator here. Signed off by ada."
    assert nodule.credit == "Model-written teaching note. Signed off by ada."
    assert notes.teaching_notes()["effusion"].credit == notes.NOTE_CREDIT
    assert notes.topics_named("where is the apex?")[0].text == "The top."


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("which bits do people usually overlook", "Review areas"),
        ("how do i know if they took a big enough breath", "Inspiration"),
        ("silhouette sign?", "Silhouette sign"),
    ],
)
def test_a_question_finds_its_note_by_meaning(question, title):
    assert search_notes(question)[0].title == title


@pytest.mark.parametrize("question", ["what's for lunch", "", "who won the football"])
def test_a_question_about_something_else_finds_no_note(question):
    assert search_notes(question) == []


def test_an_edited_note_is_found_by_its_new_words(edit):
    question = "what does our department mean by the pink sticker on a request form"
    assert "Apex" not in [note.title for note in search_notes(question)]
    edit({"Apex": ({"text": "In our department a pink sticker on the request form asks for an apical view."}, None)})
    assert search_notes(question)[0].title == "Apex"
