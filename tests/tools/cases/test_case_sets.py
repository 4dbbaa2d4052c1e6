import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pydicom
import pytest

from tests.schools import import_cases
from tests.tools.gaze.test_gaze import workbook
from tools.cases.archive import CaseZip, write_archive
from tools.cases.fallback import packaged_film
from tools.cases.importers.draft import Skip
from tools.cases.importing import plan_archive
from tools.cases.key import KeyBox
from tools.errors import InputError
from tools.film.files import encode_png, read_film
from tools.film.geometry import Box

MASS = KeyBox("mass", Box(0.1, 0.2, 0.3, 0.6))
LABELS = [
    "Atelectasis",
    "Abnormal mediastinal contour",
    "Lung nodule or mass",
    "Other",
    "Pleural abnormality",
    "Support devices",
]


def write_film(path, seed):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_png(np.random.default_rng(seed).random((100, 200))))


@pytest.fixture
def host(make_services):
    return make_services()


@pytest.fixture
def folder(tmp_path):
    for seed, name in enumerate(["a.png", "deep/b.png", "00000001_000.png"]):
        write_film(tmp_path / name, seed)
    return tmp_path


def run(host, path, **options):
    events = list(import_cases(host, path, **options))
    return [host.cases.get(e.id) for e in events if not isinstance(e, Skip)], [
        (e.where, e.reason) for e in events if isinstance(e, Skip)
    ]


COCO = {
    "images": [{"id": 1, "file_name": "a.png", "width": 400, "height": 200}, {"id": 2, "file_name": "b.png"}],
    "categories": [{"id": 7, "name": "Mass"}, {"id": 8, "name": "normal"}],
    "annotations": [{"image_id": 1, "category_id": 7, "bbox": [40, 40, 80, 80]}, {"image_id": 2, "category_id": 8}],
}
SAME_BOXES = {
    "fractions": b"file,finding,x0,y0,x1,y1\na.png,mass,0.1,0.2,0.3,0.6\nb.png,normal,,,,\n",
    "pixels": b"Image;Label;xmin;ymin;xmax;ymax\r\nA;Tumour;20;20;60,0;60\r\ndeep\\b.png;No Finding;;;;",
    "sizes": "My cases\n\nfilm\tfinding\tx\ty\tw\th\na.png\tMass\t20\t20\t40\t40\nb\tnormal\t\t\t\t".encode("utf-16"),
    "excel": workbook(
        ["file", "finding", "x0", "y0", "x1", "y1"], ["a.png", "mass", 0.1, 0.2, 0.3, 0.6], ["b.png", "normal"]
    ),
    "coco": json.dumps(COCO).encode(),
}


@pytest.mark.parametrize("content", SAME_BOXES.values(), ids=SAME_BOXES)
def test_each_way_of_listing_boxes_gives_the_same_cases_and_a_rerun_adds_none(host, folder, content):
    (folder / "boxes").write_bytes(content)
    for _ in range(2):
        cases, skips = run(host, folder / "boxes")
        assert ([case.key for case in cases], skips) == ([(MASS,), ()], [])
    assert len(host.cases.teaching_cases()) == 2


def test_nihs_boxes_are_in_1024ths_whatever_the_films_size(host, folder):
    (folder / "list.csv").write_text(
        "Image Index,Finding Label,Bbox [x,y,w,h],,,\n00000001_000.png,Infiltrate,256,512,256,128,,,\n"
    )
    [case], _ = run(host, folder / "list.csv")
    assert (case.key, case.source_file) == ((KeyBox("infiltration", Box(0.25, 0.5, 0.5, 0.625)),), "00000001_000.png")


def test_each_skipped_row_is_reported_and_its_film_never_becomes_normal(host, folder):
    rows = [
        "a.png,mass,20,20,60,60",
        "a.png,mass,20,20,900,60",
        "b.png,gout,1,1,9,9",
        "gone.png,mass,1,1,9,9",
        "b.png,mass,1,x,9,9",
        "00000001_000,mass,5,5,5,9",
    ]
    (folder / "boxes.csv").write_text("\n".join(["file,finding,x0,y0,x1,y1", *rows]))
    cases, skips = run(host, folder / "boxes.csv")
    assert [case.key for case in cases] == [(MASS,)]
    causes = {
        "line 3": "off the film",
        "line 4": "gout",
        "line 5": "isn't in the films' folder",
        "line 6": "not a number",
        "line 7": "no area",
    }
    assert dict(skips).keys() == causes.keys()
    assert all(cause in dict(skips)[where] for where, cause in causes.items())


def write_reading(root, reading, ellipses, gaze=True):
    folder = root / "main_data" / reading
    folder.mkdir(parents=True)
    rows = [",".join([*map(str, numbers), *(str(label in names) for label in LABELS)]) for numbers, names in ellipses]
    (folder / "anomaly_location_ellipses.csv").write_text(
        "\r\n".join([",".join(["xmin,ymin,xmax,ymax,certainty", *LABELS]), *rows])
    )
    (folder / "chest_bounding_box.csv").write_text("xmin,ymin,xmax,ymax\r\n0,0,200,100")
    if gaze:
        (folder / "fixations.csv").write_text(
            "timestamp_start_fixation,timestamp_end_fixation,x_position,y_position\r\n0.5,0.75,50,50\r\n"
        )
        (folder / "transcription.txt").write_text(f"Dictated in {reading}.")


def test_reflacx(host, tmp_path):
    films = {
        name: f"physionet.org/files/mimic-cxr/2.0.0/files/p10/p1/s1/{name}.dcm" for name in ("ill", "well", "contour")
    }
    for seed, image in enumerate(films.values()):
        write_film(tmp_path / "mimic" / image, seed)
    root = tmp_path / "reflacx"
    write_reading(
        root,
        "P101R000001",
        [((18, 20, 58, 60, 5), ["Lung nodule or mass"]), ((120, 60, 180, 90, 4), ["Atelectasis"])],
        gaze=False,
    )
    write_reading(
        root, "P101R000002", [((22, 20, 62, 60, 3), ["Lung nodule or mass"]), ((120, 60, 180, 90, 2), ["Atelectasis"])]
    )
    write_reading(root, "P101R000003", [])
    write_reading(root, "P300R000004", [])
    write_reading(root, "P300R000005", [((80, 30, 99, 50, 5), ["Abnormal mediastinal contour"])])
    header = "id,split,eye_tracking_data_discarded,image,dicom_id,subject_id,"
    header += "image_size_x,image_size_y,Other,Support devices"
    for phase, readings in {
        1: {"P101R000001": "ill", "P101R000002": "ill", "P101R000003": "ill"},
        3: {"P300R000004": "well", "P300R000005": "contour"},
    }.items():
        rows = [
            f"{r},train,{r.endswith('01')},{films[name]},{name},1234,200,100,,{name == 'ill'}"
            for r, name in readings.items()
        ]
        (root / f"main_data/metadata_phase_{phase}.csv").write_text("\r\n".join([header, *rows]))

    [ill, well], skips = run(host, root, images=tmp_path / "mimic")
    assert (ill.key, ill.unboxed, ill.devices, "3 radiologists" in ill.labelled_by) == (
        (replace(MASS, finding="nodule"),),
        ("atelectasis",),
        True,
        True,
    )
    assert (well.normal, well.devices, well.patient) == (True, False, ill.patient)
    expert = host.cases.expert_reading(ill)
    assert (expert.transcript, [(f.x, f.y, f.duration_ms) for f in expert.fixations]) == (
        "Dictated in P101R000002.",
        [(0.25, 0.5, 250)],
    )
    assert ["Abnormal mediastinal contour" in skips[0][1], "isn't known to be normal" in skips[1][1]] == [True, True]


def test_no_identifier_reaches_the_database_the_film_store_or_an_export(host, tmp_path, caplog):
    dataset = pydicom.dcmread(packaged_film("RG1_UNCR.dcm"))
    dataset.PatientName, dataset.PatientID, dataset.PixelSpacing = "Zyxwv^Test", "Zyxwv9", [0.2, 0.2]
    dataset.save_as(tmp_path / "Zyxwv.dcm")
    (tmp_path / "boxes.csv").write_text("file,finding,x0,y0,x1,y1,patient\nZyxwv.dcm,mass,0.1,0.2,0.3,0.6,Zyxwv9")
    [case], _ = run(host, tmp_path / "boxes.csv")
    export = io.BytesIO()
    write_archive(host.cases, "set", [case], export)
    assert not [path for path in host.home.rglob("*") if path.is_file() and b"Zyxwv" in path.read_bytes()]
    assert (b"Zyxwv" in export.getvalue(), "Zyxwv" in caplog.text) == (False, False)
    stored = host.cases.film(case)
    assert (stored.spacing_mm, stored.view) == ((0.2, 0.2), "PA")
    assert np.abs(stored.pixels - read_film(tmp_path / "Zyxwv.dcm").pixels).max() < 1e-4


@pytest.fixture
def exported(host, folder):
    (folder / "boxes.csv").write_bytes(SAME_BOXES["fractions"])
    cases, _ = run(host, folder / "boxes.csv")
    host.cases.revise(replace(cases[0], history="Cough", teaching_point="Look twice"))
    buffer = io.BytesIO()
    write_archive(host.cases, "Week 1", host.cases.teaching_cases(), buffer)
    return buffer


def test_a_zip_carries_a_set_to_another_host_whole(host, exported, make_services):
    other = make_services()
    assert [[event.new for event in plan_archive(other, exported).run()] for _ in range(2)] == [
        [True, True],
        [False, False],
    ]
    for there, here in zip(other.cases.teaching_cases(), host.cases.teaching_cases(), strict=True):
        assert replace(there, source_file=here.source_file) == here
        assert np.array_equal(other.cases.film(there).pixels, host.cases.film(here).pixels)
    assert len(other.case_sets.get("Week 1").case_ids) == 2


def rezipped(source, extra=(), change=lambda text: text, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(buffer, "w", compression) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if name == "cases.json" else old.read(name))
        for name, content in extra:
            new.writestr(name, content)
    return buffer


def test_a_zip_cannot_escape_or_explode(exported, make_services):
    other = make_services()
    list(plan_archive(other, rezipped(exported, [("../escaped", b"x"), ("films/../../escaped", b"x")])).run())
    assert not list(other.home.parent.rglob("escaped"))
    for bad, cause in [
        (rezipped(exported, [("films/big.png", bytes(30 * 10**6))]), "far more"),
        (rezipped(exported, change=lambda text: text.replace('"id": "', '"id": "../')), "cases.0.id"),
        (rezipped(exported, change=lambda text: text.replace('"format": 2', '"format": 3')), "newer Hilum"),
        (io.BytesIO(exported.getvalue()[:500]), "damaged"),
        (rezipped(exported, compression=zipfile.ZIP_LZMA), "unusual compression"),
    ]:
        with pytest.raises(InputError, match=cause):
            CaseZip(bad)
