"""Images that aren't radiographs of a chest, for the input check."""

from pathlib import Path

import cv2
import numpy as np

from tools.film.filters import blur, clouds, stretch, to_8bit
from tools.film.geometry import Box, Pixels, crop, resize

SHAPE = (192, 192)
PHOTOGRAPHS = (
    *("astronaut", "brick", "camera", "cell", "chelsea", "coffee", "coins", "grass", "gravel", "hubble_deep_field"),
    *("immunohistochemistry", "moon", "page", "retina", "rocket", "shepp_logan_phantom", "text"),
)
# CT, MRI and ultrasound, in pydicom and pydicom-data.
SCANS = (
    *("693_UNCR.dcm", "CT_small.dcm", "MR2_UNCR.dcm", "MR_small.dcm", "MR-SIEMENS-DICOM-WithOverlays.dcm"),
    *("eCT_Supplemental.dcm", "emri_small.dcm", "US1_UNCR.dcm", "explicit_VR-UN.dcm"),
)


def not_chests(runs: Path, count: int = 700) -> list[Pixels]:
    cache = runs / "not_chests.npz"
    if not cache.exists():
        rng, (photographs, scans) = np.random.default_rng(0), _packaged()
        makers = (
            lambda: _cropped(photographs[rng.integers(len(photographs))], rng, 0.3),
            lambda: _windowed(_cropped(scans[rng.integers(len(scans))], rng, 0.8), rng),
            lambda: _cross_section(rng),
            lambda: _limb(rng),
            lambda: _letter(rng),
            lambda: stretch(clouds(SHAPE, float(np.exp(rng.uniform(0, 4))), rng)),
        )
        kinds = rng.choice(len(makers), count, p=(0.27, 0.25, 0.2, 0.16, 0.06, 0.06))
        runs.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(cache, np.stack([to_8bit(makers[kind]()) for kind in kinds]))
    return list(np.load(cache)["arr_0"].astype(np.float32) / 255)


def _packaged() -> tuple[list[Pixels], list[Pixels]]:
    import pydicom.data
    import skimage.data

    photographs = [stretch(np.atleast_3d(getattr(skimage.data, name)()).mean(2)) for name in PHOTOGRAPHS]
    scans = []
    for name in SCANS:
        scan = pydicom.dcmread(str(pydicom.data.get_testdata_file(name)))
        frames = scan.pixel_array.reshape(-1, scan.Rows, scan.Columns, scan.SamplesPerPixel).mean(3)
        scans += [resize(stretch(np.maximum(frame, 0)), (256, 256)) for frame in frames[::5]]
    return photographs, scans


def _cropped(pixels: Pixels, rng: np.random.Generator, least: float) -> Pixels:
    centre = 0.5 + (1 - least) * rng.uniform(-0.3, 0.3, 2)
    return crop(pixels, Box.centred((centre[0], centre[1]), *rng.uniform(least, 1.3, 2)).clipped(), SHAPE)


def _windowed(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    low, high = np.percentile(pixels, (rng.uniform(0, 55), rng.uniform(92, 100)))
    return np.clip((pixels - low) / (high - low + 1e-3), 0, 1)


def _cross_section(rng: np.random.Generator) -> Pixels:
    """Like a slice: an oval body on black, with organs of even grey and sharp edges, and perhaps two lungs."""
    canvas, body = np.full(SHAPE, int(rng.uniform(70, 200)), np.uint8), np.zeros(SHAPE, np.uint8)
    cv2.ellipse(body, (96, 96), (int(rng.uniform(60, 100)), int(rng.uniform(50, 95))), 0, 0, 360, 1, -1)
    for _ in range(rng.integers(8, 40)):
        centre, radii = rng.integers(30, 162, 2).tolist(), np.exp(rng.uniform(0.7, 3.5, 2)).astype(int).tolist()
        cv2.ellipse(canvas, centre, radii, rng.uniform(0, 180), 0, 360, int(rng.uniform(0, 255)), -1)
    if rng.random() < 0.5:
        for x in (58, 134):
            radii = [int(rng.uniform(20, 34)), int(rng.uniform(35, 62))]
            cv2.ellipse(canvas, (x, 94), radii, 0, 0, 360, int(rng.uniform(0, 35)), -1)
        for vessel in rng.integers(35, 157, (60, 2)).tolist():
            cv2.circle(canvas, vessel, int(rng.integers(0, 2)), 170, -1)
    rows, columns = np.indices(SHAPE, np.float32)
    section = (canvas / 255 + rng.uniform(0, 0.06) * clouds(SHAPE, rng.uniform(1, 5), rng)).astype(np.float32) * body
    bent = [axis + 4 * clouds(SHAPE, 25, rng) for axis in (columns, rows)]
    return cv2.remap(section, bent[0], bent[1], cv2.INTER_LINEAR)


def _limb(rng: np.random.Generator) -> Pixels:
    """Soft tissue around one to five long bones."""
    canvas = np.zeros(SHAPE, np.uint8)
    top, bottom = (int(x) for x in rng.uniform(50, 130, 2))
    cv2.line(canvas, (top, 0), (bottom, SHAPE[0]), 90, int(rng.integers(50, 130)))
    for bone in range(rng.integers(1, 6)):
        offset, width = (bone + 1) // 2 * (-1) ** bone * 22, int(rng.integers(8, 28))
        for grey, thickness in ((210, width), (160, width // 2)):
            cv2.line(canvas, (top + offset, 0), (bottom + offset // 2, SHAPE[0]), grey, thickness)
    return blur(canvas / 255, rng.uniform(0.7, 3))


def _letter(rng: np.random.Generator) -> Pixels:
    canvas = np.zeros(SHAPE, np.uint8)
    for row in range(15, 185, int(rng.integers(7, 22))):
        cv2.putText(canvas, "".join(rng.choice(list("etaoin shrdlu "), 50)), (10, row), 0, rng.uniform(0.2, 0.5), 255)
    return 1 - canvas.astype(np.float32) / 255
