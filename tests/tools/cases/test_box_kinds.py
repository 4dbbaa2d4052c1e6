"""One mass on one film, as each program lists it."""

import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.tools.film.making import dicom, saved, zipped
from tools.cases.importers.sources import read_drafts
from tools.errors import InputError
from tools.film.files import read_film

PIXELS = np.zeros((300, 400), np.uint8)
PNG = saved(PIXELS, "PNG")
MASS = [("mass", [0.5, 0.2, 0.75, 0.6])]  # 200, 60 to 300, 180
PLAIN = "file,finding,x0,y0,x1,y1"
READERS = "image_id,class_name,class_id,rad_id,x_min,y_min,x_max,y_max"


@pytest.fixture
def imported(tmp_path):
    """Each film's key, by its name, and the reason for each skip. The source is the first file, or `source`."""

    def run(files, source=None):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            as_text = content if isinstance(content, str | bytes) else json.dumps(content)
            (tmp_path / name).write_bytes(as_text.encode() if isinstance(as_text, str) else as_text)
        skips = []
        with read_drafts(tmp_path / (source or next(iter(files))), None, skips.append) as drafts:
            keys = {
                draft.path.name: [(box.finding, box.box.as_list()) for box in draft.key(read_film(draft.path), None)]
                for draft in drafts
            }
        return keys, {skip.where: skip.reason for skip in skips}

    return run


def coco(name="a.png", size=(400, 300), bbox=(200, 60, 100, 120)):
    return {
        "images": [{"id": 0, "file_name": name, "width": size[0], "height": size[1]}],
        "categories": [{"id": 0, "name": "mass"}],
        "annotations": [{"image_id": 0, "category_id": 0, "bbox": bbox}],
    }


def label_studio(name="a.png", **value):
    result = {"original_width": 400, "original_height": 300, "value": value}
    annotations = [{"result": [result]}, {"was_cancelled": True, "result": []}]
    return [{"data": {"image": f"/data/upload/2/{name}"}, "annotations": annotations}]


VOC = (
    "<annotation><filename>a.png</filename><size><width>800</width><height>600</height></size><object><name>Mass</name>"
    "<bndbox><xmin>400</xmin><ymin>120</ymin><xmax>600</xmax><ymax>360</ymax></bndbox></object></annotation>"
)
LISTS = {
    "another size": f"{PLAIN},width,height\na,mass,400,400,600,1200,800,2000",
    "another size, named": "file,finding,x,y,w,h,Image Width,Image Height\na,mass,20,6,10,12,40,30",
    "another size, in one cell": f"{PLAIN},image_size\na,mass,100,30,150,90,200x150",
    "another size, beside w and h": "file,finding,x,y,w,h,width,height\na,mass,100,30,50,60,200,150",
    "a label in words": "id,disease,xmin,ymin,xmax,ymax\na,Left lung mass,200,60,300,180",
    "COCO in fractions": coco(bbox=(0.5, 0.2, 0.25, 0.4)),
    "COCO's outline alone": coco()
    | {"annotations": [{"image_id": "0", "category_id": "0", "segmentation": [[200, 60, 300, 60, 300, 180]]}]},
    "Label Studio's upload": label_studio("3fa85f64-a.png", x=50, y=20, width=25, height=40, labels=["Mass"]),
    "Label Studio's CSV": (
        "annotation_id,annotator,image,label\n1,1,/data/upload/1/3fa85f64-a.png,"
        '"[{""x"":50,""y"":20,""width"":25,""height"":40,""rectanglelabels"":[""Mass""]}]"'
    ),
    "the box's own size": f"{PLAIN},width,height\na,mass,200,60,300,180,100,120",
    "fractions beside a size": f"{PLAIN},width,height\na,mass,0.5,0.2,0.75,0.6,400,300",
    "percent in the header": "file,finding,x (%),y (%),width (%),height (%)\na,mass,50,20,25,40",
    "percent in the cells": "file;finding;x0;y0;x1;y1\na;mass;50,0 %;20%;75%;60%",
    "a centre": "file,label,x_center,y_center,w,h\na,mass,0.625,0.4,0.25,0.4",
    "another machine's path": f"{PLAIN}\nC:\\Users\\me\\scans\\A.dcm,mass,200,60,300,180",
    "three readers": f"{READERS}\na,Mass,8,R1,198,60,300,180\na,Mass,8,R2,202,60,300,180\na,No finding,14,R3,,,,",
    "a box that one of three drew": (
        f"{READERS}\na,Mass,8,R1,200,60,300,180\na,Mass,8,R2,200,60,300,180\na,Atelectasis,1,R3,20,20,90,190"
    ),
    "readers with no column": f"{PLAIN}\na,mass,196,60,300,180\na,mass,204,60,300,180",
    "ChestX-Det": [{"file_name": "a.png", "syms": ["Mass"], "boxes": [[200, 60, 300, 180]]}],
    "Label Studio": label_studio(x=50, y=20, width=25, height=40, rectanglelabels=["Mass"]),
    "Label Studio, turned": label_studio(x=75, y=20, width=30, height=100 / 3, rotation=90, rectanglelabels=["Mass"]),
    "Label Studio's ellipse": label_studio(x=62.5, y=40, radiusX=12.5, radiusY=20, ellipselabels=["Mass"]),
    "Label Studio's JSON-MIN": [
        {
            "image": "/data/local-files/?d=a.png",
            "annotator": 1,
            "annotation_id": 4,
            "label": [{"points": [[50, 20], [75, 30], [60, 60]], "polygonlabels": ["Mass"]}],
        }
    ],
    "LabelMe": {"imagePath": "..\\a.png", "shapes": [{"label": "mass", "points": [[300, 180], [200, 60]]}]},
    "VOC": VOC,
    "CVAT": (
        '<annotations><image name="a.png" width="400" height="300">'
        '<box label="mass" xtl="200" ytl="60" xbr="300" ybr="180"/></image></annotations>'
    ),
}


@pytest.mark.parametrize("content", LISTS.values(), ids=LISTS)
def test_each_kind_of_list_gives_the_mass(imported, content):
    assert imported({"list": content, "images/a.png": PNG}) == ({"a.png": MASS}, {})


FOLDERS = {
    "VOC": {"Annotations/a.xml": VOC, "JPEGImages/a.png": PNG, "ImageSets/train.txt": "a"},
    "VOC, renamed": {"a.xml": VOC.replace("a.png", "b.png"), "a.png": PNG, "b.png": PNG},
    "beside masks": {"boxes.csv": LISTS["another size"], "images/a.png": PNG, "masks/a.png": PNG},
    "COCO": {"annotations/instances.json": json.dumps(coco()), "images/default/a.png": PNG},
    "YOLO": {"data.yaml": "names: [nodule, mass]", "labels/val/a.txt": "1 .625 .4 .25 .4", "images/val/a.png": PNG},
    "a table": {"set/boxes.csv": LISTS["another size"], "set/a.png": PNG, "__MACOSX/set/._a.png": "x"},
}


@pytest.mark.parametrize("files", FOLDERS.values(), ids=FOLDERS)
def test_a_set_reads_alike_as_a_folder_and_as_a_zip(imported, files):
    assert imported(files, ".") == ({"a.png": MASS}, {})
    assert imported({"set.zip": zipped(files)}) == ({"a.png": MASS}, {})


def test_a_zip_stays_in_its_folder(imported, tmp_path):
    outside = tmp_path / "escaped"
    imported({"set.zip": zipped(FOLDERS["COCO"] | {str(outside): "x", "../" * 9 + str(outside): "x"})})
    assert not outside.exists()


def test_rsna_and_vindr(imported):
    rsna = "patientId,x,y,width,height,Target\na,200,60,100,120,1\nb,,,,,0"
    keys, skips = imported({"rsna.csv": rsna, "train/a.dcm": dicom(PIXELS), "train/b.dcm": dicom(PIXELS)})
    assert keys == {"a.dcm": [("pneumonia", MASS[0][1])]}
    assert "only that there is no pneumonia" in skips["line 3"]
    vindr = f"{READERS}\na,Nodule/Mass,8,R1,200,60,300,180\nb,No finding,14,R1,,,,\nb,No finding,14,R2,0,0,1,1"
    assert imported({"vindr.csv": vindr}) == ({"a.dcm": [("nodule", MASS[0][1])], "b.dcm": []}, {})


def test_a_published_set_keeps_its_size_when_its_films_are_reduced(imported):
    rsna = "patientId,x,y,width,height,Target\na,512,204.8,256,409.6,1"
    assert imported({"rsna.csv": rsna, "a.png": saved(PIXELS[:, :300], "PNG")})[0] == {
        "a.png": [("pneumonia", MASS[0][1])]
    }


def test_names_in_different_lists_cannot_claim_one_film(imported):
    lists = {f"{day}.csv": f"{PLAIN}\n{day}/a.png,mass,200,60,300,180" for day in ("monday", "friday")}
    assert imported(lists | {"a.png": PNG}, ".")[0] == {}
    mass = {"x": 50, "y": 20, "width": 25, "height": 40, "labels": ["Mass"]}
    assert imported({"list": label_studio("00000001-a.png", **mass) + label_studio("00000002-a.png", **mass)})[0] == {}


def sideways():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(np.rot90(PIXELS), "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("content", "film"),
    [
        (coco("a", (300, 400), (60, 100, 120, 100)), sideways()),
        (coco("a"), sideways()),
        (f"{PLAIN}\na,mass,0.5,0.2,0.75,0.6", sideways()),
        (f"{PLAIN}\na,mass,100,60,200,180", dicom(PIXELS, PatientOrientation=["R", "F"])),
        (f"{PLAIN}\na,mass,200,30,300,90", dicom(PIXELS[::2], PixelAspectRatio=[2, 1])),
    ],
    ids=["stored pixels", "upright pixels", "fractions", "mirrored DICOM", "tall pixels"],
)
def test_a_box_follows_a_film_that_is_turned_as_it_is_read(imported, content, film):
    assert imported({"list": content, "a": film}) == ({"a": MASS}, {})


@pytest.mark.parametrize(
    ("there", "missing"),
    [
        ("patient7.png", "patient7.2"),
        ("monday/chest.png", "friday/chest.png"),
        ("chest.png", "friday/chest.png"),
        ("a.png", "a.jpg"),
        ("p1/s1/view.png", "p2/s1/view.png"),
    ],
)
def test_a_box_never_lands_on_a_film_that_is_named_alike(imported, there, missing):
    rows = f"{PLAIN}\n{there},mass,200,60,300,180\n{missing},effusion,20,200,150,280"
    keys, skips = imported({"list": rows, there: PNG})
    assert list(keys.values()) == [MASS]
    assert "isn't in the films' folder" in skips["line 3"]


@pytest.mark.parametrize(
    ("content", "film", "cause"),
    [
        (f"{PLAIN}\nfriday/a.png,mass,200,60,300,180", PNG, "isn't in the films' folder"),
        (f"{PLAIN}\na,mass,200,60,300,180", sideways(), "EXIF rotation"),
        (coco(size=(300, 400)), PNG, "has been turned"),
        (f"{READERS}\na,Mass,8,R1,200,60,300,180\na,No finding,14,R2,,,,", PNG, "readers disagree"),
        (f"{PLAIN}\na,normal,,,,\na,gout,200,60,300,180", PNG, "both as normal and with a finding"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_doubtful_film_is_skipped_with_its_cause(imported, content, film, cause):
    keys, skips = imported({"list": content, "monday/a.png": film})
    assert keys == {}
    assert cause in " ".join(skips.values())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN, "no rows"),
        ({"images": [], "annotations": []}, "no annotations"),
        ([], "nothing to import"),
        (zipped({"a.png": PNG}), "No annotations were found"),
        (f"{PLAIN}\na,mass,50.5,20,75,60", "percentages"),
        (f"{PLAIN}\na,mass,20,60,300,180\na,mass,500,60,900,180\na,mass,50,600,90,800", "larger images"),
        (f"{PLAIN},orig_width,orig_height" + "\na,mass,200,60,300,180,2000,1500" * 2, "reduced with the films"),
        (PLAIN + "\na,mass,20,60,150,140" * 6, "smaller images"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><annotation>&b;</annotation>', "valid XML"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_set_that_is_empty_or_in_unknown_units_is_refused(imported, content, cause):
    with pytest.raises(InputError, match=cause):
        imported({"list": content, "a.png": PNG})
