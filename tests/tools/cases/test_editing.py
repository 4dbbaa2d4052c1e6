"""Editing and importing lose nothing."""

import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from agents.tutor.tutor import Tutor
from tests.schools import ELSEWHERE, SITE, assign, film_file, import_cases, write_case
from tools.cases.archive import write_archive
from tools.cases.authoring import CaseInEditing
from tools.cases.custom_findings import CustomFinding
from tools.cases.importing import plan_archive
from tools.cases.key import KeyBox
from tools.cases.library import StaleCaseError
from tools.cases.sets import CaseSet
from tools.errors import InputError
from tools.film.files import decode_film
from tools.findings.vocabulary import finding_id
from tools.teaching.notes import apply_edits, teaching_notes
from tools.teaching.schema import Options, Submission

PACEMAKER = CustomFinding(
    id="broken_lead", name="broken lead", synonyms=("snapped wire",), urgency="urgent", note="Follow each lead."
)


@pytest.fixture
def host(make_services):
    return make_services()


@pytest.fixture
def other(make_services):
    return make_services()


def zipped(host, name, *cases):
    file = io.BytesIO()
    write_archive(host.cases, name, [host.cases.get(case.id) for case in cases], file)
    return file


def change(host, case, **fields):
    host.cases.revise(replace(host.cases.get(case.id), **fields))


def test_a_stale_save_is_refused_with_both_versions_kept_and_can_be_merged(host):
    case = write_case(host, "mass", history="Cough")
    mine = CaseInEditing.of_case(host.cases, case.id)
    change(host, case, retired=True)
    mine.describe("Haemoptysis", "", "", fully_keyed=False)
    with pytest.raises(StaleCaseError):
        mine.save(host.cases)
    assert host.cases.get(case.id) == replace(case, retired=True)
    refused, replaced = host.cases.versions(case.id)
    assert refused.refused
    assert refused.case.history == "Haemoptysis"
    assert replaced.case == case
    mine.merge()
    mine.save(host.cases)
    assert host.cases.get(case.id) == replace(case, retired=True, history="Haemoptysis")


def test_two_pages_that_add_one_film_do_not_overwrite_each_other(host):
    first, second = (CaseInEditing.of_upload(host.cases, film_file(99)) for _ in range(2))
    with pytest.raises(InputError, match="tick Normal"):
        first.save(host.cases)
    first.set_key([KeyBox("mass", SITE)])
    second.set_key([KeyBox("nodule", SITE)])
    first.save(host.cases)
    with pytest.raises(StaleCaseError):
        second.save(host.cases)
    assert second.theirs.findings == ("mass",)


def test_unsaved_changes_outlast_the_process_and_belong_to_their_educator(host, make_services):
    editing, token = CaseInEditing.of_upload(host.cases, film_file(98)), "0" * 16
    editing.attach("lateral", film_file(99))
    editing.describe("Cough", "", "", fully_keyed=False)
    editing.loose_boxes = (ELSEWHERE,)
    host.unsaved_cases.keep("ada", token, editing)
    restarted = make_services(home=host.home)
    assert restarted.unsaved_cases.load("bo", token) is None
    kept = restarted.unsaved_cases.load("ada", token)
    assert (kept.case, kept.loose_boxes) == (editing.case, (ELSEWHERE,))
    kept.loose_boxes, kept.normal = (), True
    kept.save(restarted.cases)
    restarted.unsaved_cases.keep("ada", token, kept)
    assert np.array_equal(restarted.cases.lateral(kept.case).pixels, decode_film(film_file(99)).pixels)
    assert restarted.unsaved_cases.case_ids("ada") == {}


def test_an_educators_cases_are_dealt_freely_only_once_published_and_never_in_a_demo(host, tmp_path):
    (tmp_path / "a.png").write_bytes(film_file(99))
    (tmp_path / "boxes.csv").write_text("file,finding,x0,y0,x1,y1\na.png,mass,0.1,0.2,0.3,0.6")
    public, [event] = host.cases.tutor_cases(), import_cases(host, tmp_path / "boxes.csv")
    assert host.cases.tutor_cases() == public
    assign(host, "Week 1", [event])
    assert Tutor(host, "ada").assigned_case(Options(), "Week 1").case.id == event.id
    host.cases.publish([event.id])
    assert [case.id for case in host.cases.tutor_cases()] == [event.id]
    host.cases.public_only = True
    assert host.cases.tutor_cases() == public


def test_a_resaved_copy_of_an_exams_film_is_set_aside_with_it(host, rg1):
    def case_of(pixels):
        jpeg = io.BytesIO()
        Image.fromarray(np.uint8(pixels * 255)).resize((300, 320)).save(jpeg, "JPEG", quality=50)
        editing = CaseInEditing.of_upload(host.cases, jpeg.getvalue())
        editing.normal = True
        editing.save(host.cases)
        return editing.case

    [original], copy, another = host.cases.tutor_cases(), case_of(rg1.working**1.5), case_of(rg1.working[::-1])
    Tutor(host, "ada").open(copy, Options())
    exam = assign(host, "Final", [original], exam=True)
    assert (host.cases.is_sealed(copy), host.cases.is_sealed(another)) == (True, False)
    assert "seen these in practice" in host.course.assignments.warnings(exam)[1]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("key", [{"finding": "mass", "box": [0.1, 0.1, 0.3, 0.3 + n / 1000]} for n in range(101)]),
        ("history", "x" * 501),
        ("teaching_point", "x" * 2001),
        ("labelled_by", "x" * 2001),
    ],
    ids=["key", "history", "teaching point", "credit"],
)
def test_a_zip_keeps_to_the_limits_of_a_case(host, other, field, value):
    with zipfile.ZipFile(zipped(host, "", write_case(host, "mass"))) as whole:
        files = {name: whole.read(name) for name in whole.namelist()}
    manifest = json.loads(files["cases.json"])
    manifest["cases"][0][field] = value
    with zipfile.ZipFile(changed := io.BytesIO(), "w") as archive:
        for name, content in (files | {"cases.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    for importer in (host, other):  # as a correction, and as a new case
        assert plan_archive(importer, changed).summary == "0 to add, 0 to update, 0 already here, 1 to skip."


def test_a_set_is_renamed_and_deleted_and_never_replaced_by_accident(host):
    sets, ids = host.case_sets, (write_case(host).id,)
    first, second = sets.save(CaseSet("Week 1", ids)), sets.save(CaseSet("Week 2", ids))
    for clash, old_name in ((CaseSet(" week  1", ids), None), (replace(second, name="Week 1"), "Week 2")):
        with pytest.raises(InputError, match="already a set"):
            sets.save(clash, old_name)
    sets.save(replace(first, name="Pleura"), "Week 1")
    with pytest.raises(InputError, match="changed or deleted elsewhere"):
        sets.save(first)
    sets.remove("Week 2")
    assert [case_set.name for case_set in sets.all()] == ["Pleura"]


def test_an_import_says_what_it_will_do_and_brings_corrections_but_never_undoes_them(host, other):
    corrected, retired, same = (write_case(host, "mass") for _ in range(3))
    change(host, retired, retired=True)
    old_zip = zipped(host, "Week 1", corrected, retired, same)
    list(plan_archive(other, old_zip).run())
    assert other.cases.get(retired.id).retired

    change(host, corrected, key=(KeyBox("nodule", SITE),))
    plan = plan_archive(other, zipped(host, "Week 1", corrected, retired, same, write_case(host)))
    assert plan.summary == "1 to add, 1 to update, 2 already here, 0 to skip."
    assert other.cases.get(corrected.id).findings == ("mass",)
    list(plan.run())
    assert [event.step.action for event in plan_archive(other, old_zip).run()] == ["older", "same", "same"]
    assert other.cases.get(corrected.id).findings == ("nodule",)


def test_a_corrected_table_updates_its_case(host, tmp_path):
    (tmp_path / "a.png").write_bytes(film_file(99))
    for finding in ("mass", "nodule"):
        (tmp_path / "boxes.csv").write_text(f"file,finding,x0,y0,x1,y1\na.png,{finding},0.1,0.2,0.3,0.6")
        [event] = import_cases(host, tmp_path / "boxes.csv")
    assert event.step.changes_marks
    assert host.cases.get(event.id).findings == ("nodule",)


def test_a_zip_named_like_a_live_exam_stays_out_of_it(host, other):
    exam = assign(host, "Final", [write_case(host, "mass")], exam=True)
    write_case(other)
    theirs = zipped(other, "Final", write_case(other, "effusion"))
    for _ in range(2):
        list(plan_archive(host, theirs).run())
    assert [case_set.name for case_set in host.case_sets.all()] == ["Final", "Final (2)"]
    assert host.case_sets.get("Final").case_ids == exam.case_ids


def test_an_export_leaves_out_and_names_a_case_whose_film_is_gone(host, other):
    lost, whole, file = write_case(host), write_case(host), io.BytesIO()
    (host.home / "films" / lost.film_sha256).unlink()
    assert [skip.where for skip in write_archive(host.cases, "", [lost, whole], file)] == [f"case {lost.id}"]
    assert [step.id for step in plan_archive(other, file).steps] == [whole.id]


def test_a_finding_a_prior_and_a_lateral_travel_with_a_set_and_the_finding_is_marked(host, other):
    host.cases.findings.save(PACEMAKER)
    editing = CaseInEditing.of_case(host.cases, write_case(host, "broken_lead").id)
    editing.attach("lateral", film_file(98))
    editing.attach("prior", film_file(99))
    editing.describe("", "", "A year earlier", fully_keyed=True)
    editing.save(host.cases)
    with pytest.raises(InputError, match="in its key"):
        host.cases.findings.remove("broken_lead")
    file = zipped(host, "Devices", editing.case)

    assert other.cases.teaching_cases()
    with pytest.raises(InputError, match="not a finding"):
        finding_id("snapped wire")
    [event] = plan_archive(other, file).run()
    case = other.cases.get(event.id)
    assert replace(case, source_file=editing.case.source_file, published=True) == editing.case
    assert np.array_equal(other.cases.lateral(case).pixels, decode_film(film_file(98)).pixels)
    assert np.array_equal(other.cases.prior(case).pixels, decode_film(film_file(99)).pixels)

    other.course.notes.load()
    tutor = Tutor(other, "ada")
    attempt = tutor.open(case, Options())
    assert "lead" not in tutor.submit(attempt.id, Submission(request="hint")).model_dump_json()
    reply = tutor.submit(attempt.id, Submission(boxes=[SITE.as_list()], text="There is a snapped wire"))
    assert reply.complete
    assert "broken_lead" in reply.mastery
    assert teaching_notes()["broken_lead"].signs == "Follow each lead."


def test_a_finding_cannot_take_a_name_that_means_another(host):
    with pytest.raises(InputError, match="already means pneumothorax"):
        host.cases.findings.save(PACEMAKER.model_copy(update={"synonyms": ("ptx",)}))


def test_a_note_is_edited_and_signed_off_and_a_later_edit_unsigns_it(host):
    notes = host.course.notes
    fields = dict(notes.get("effusion").fields, signs="Look at the angles.")
    notes.save("effusion", 0, fields, "teacher", sign_off=True)
    assert teaching_notes()["effusion"].signs == "Look at the angles."
    assert "Signed off by teacher" in teaching_notes()["effusion"].credit
    with pytest.raises(InputError, match="changed elsewhere"):
        notes.save("effusion", 0, fields, "colleague", sign_off=False)
    notes.save("effusion", 1, fields | {"signs": "Look again."}, "colleague", sign_off=False)
    assert "Signed off" not in teaching_notes()["effusion"].credit
    apply_edits({})
