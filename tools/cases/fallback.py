"""The one real chest film that needs no download: DICOM WG-04's RG1, from the pydicom-data package."""

from importlib.metadata import distribution
from pathlib import Path

from tools.cases.case import Case
from tools.cases.film_store import sha256
from tools.cases.key import KeyBox
from tools.cases.library import CaseLibrary
from tools.film.geometry import Box

FALLBACK_ID = "c-rg1"
# The seven masses with a clear outline. There are more, less distinct.
MASSES = (
    Box(0.690, 0.305, 0.785, 0.420),
    Box(0.748, 0.390, 0.848, 0.490),
    Box(0.733, 0.553, 0.853, 0.650),
    Box(0.565, 0.605, 0.712, 0.752),
    Box(0.155, 0.315, 0.265, 0.420),
    Box(0.203, 0.538, 0.335, 0.638),
    Box(0.088, 0.635, 0.195, 0.745),
)


def packaged_film(name: str) -> Path:
    return Path(str(distribution("pydicom-data").locate_file(f"data_store/data/{name}")))


def install_fallback(library: CaseLibrary) -> None:
    if FALLBACK_ID in library.installed_ids():
        return
    path = packaged_film("RG1_UNCR.dcm")
    content = path.read_bytes()
    case = Case(
        id=FALLBACK_ID,
        origin="fallback",
        source_file=path.name,
        film_sha256=sha256(content),
        patient="wg04-rg1",
        view="PA",
        history="",
        key=tuple(KeyBox("mass", box) for box in MASSES),
        unboxed=("nodule",),
        devices=True,
        labelled_by="Model-labelled; no radiologist has checked these boxes.",
    )
    library.add(case, content)
