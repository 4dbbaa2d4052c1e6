from collections import Counter
from dataclasses import replace

import pytest

from tools.errors import InputError
from tools.findings.bundled import FINDINGS, Finding
from tools.findings.vocabulary import check_defined, finding_id, is_kind_of, set_defined, vocabulary
from tools.reporting.not_assessed import unassessed_areas, unassessed_in

LOCULATED = Finding("loculated", "loculated effusion", "effusion", parent="effusion")
FISSURAL = Finding("fissural", "fissural pseudotumour", "effusion", parent="loculated")


@pytest.fixture(autouse=True)
def _bundled_findings_only():
    set_defined([])
    yield
    set_defined([])


def test_no_two_bundled_findings_share_a_name():
    names = Counter(name for each in vocabulary().values() for name in {*map(str.lower, each.terms + each.spellings)})
    assert names.most_common(1)[0][1] == 1


def test_a_kind_answers_for_its_parents_but_not_they_for_it():
    check_defined([FISSURAL, LOCULATED])
    set_defined([FISSURAL, LOCULATED])
    assert is_kind_of("fissural", "effusion")
    assert not is_kind_of("effusion", "fissural")


@pytest.mark.parametrize(
    ("defined", "cause"),
    [
        ([FISSURAL], "not a finding"),
        ([FISSURAL, replace(LOCULATED, parent="fissural")], "kind of itself"),
        ([replace(LOCULATED, synonyms=("PTX",))], "'PTX' already means pneumothorax"),
        ([replace(LOCULATED, id="mass")], "already a finding"),
    ],
)
def test_a_bad_definition_is_refused(defined, cause):
    with pytest.raises(InputError, match=cause):
        check_defined(defined)


def test_a_stored_finding_keeps_names_that_were_bundled_later_and_can_still_be_changed():
    stored = [replace(LOCULATED, synonyms=("hydrothorax",)), Finding("mass", "blob", "mass")]
    set_defined(stored)
    assert (finding_id("hydrothorax"), finding_id("blob")) == ("loculated", "mass")
    assert vocabulary()["mass"].focal
    check_defined([*(replace(finding, urgency="urgent") for finding in stored), FISSURAL])


def test_a_question_about_an_area_gets_the_findings_that_a_model_reads_there(monkeypatch):
    monkeypatch.setitem(FINDINGS, "rib_fracture", vocabulary()["rib_fracture"])
    assert unassessed_in("Any fractures?")[0].bearing == ["rib_fracture", "pneumothorax", "effusion"]


def test_what_is_not_assessed_follows_from_what_the_models_read():
    assert (
        unassessed_areas(["mass"])
        == "the position of tubes and lines, fractures, the mediastinal contour and the soft tissues"
    )
    assert "fractures (apart from rib fracture)," in unassessed_areas(["mass", "rib_fracture"])
    assert unassessed_in("There is a rib fracture.", ["mass"])[0].name == "fractures"
    assert unassessed_in("There is a rib fracture.", ["rib_fracture"]) == []
    assert unassessed_in("A rib fracture, and a fractured clavicle.", ["rib_fracture"])[0].name == "fractures"
    assert unassessed_in("There are air bronchograms.", ["consolidation"])[0].name == "air bronchograms"
