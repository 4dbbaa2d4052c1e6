"""The samples that Explain opens on, and the tour that one of them gives."""

import threading
from functools import lru_cache, partial

import cv2

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.cases.starter import HARD_SAMPLES
from tools.services import Services
from ui.scenes import displayed
from ui.server.media import MediaItem, MediaStore
from ui.widgets import render

_encoding = threading.Lock()
THUMBNAIL_PX = 320
FIRST_QUESTION = "What is abnormal?"
# The question that follows it, by source file, the best first. The last film needs no download.
TOURS = {
    "00023058_004.jpg": "Show this film without the effusion",
    "RG1_UNCR.dcm": "Show this film without the mass",
}


def samples_html(services: Services, media: MediaStore) -> str:
    samples = sorted(services.cases.samples(), key=lambda case: (case.source_file in HARD_SAMPLES, case.findings))
    return render(
        "samples.html",
        samples=samples,
        toured=next((case for file in TOURS for case in samples if case.source_file == file), None),
        thumbnail=partial(thumbnail_url, services.cases, media),
        hard=HARD_SAMPLES,
        notice=services.starter.notice(),
    )


def thumbnail_url(library: CaseLibrary, media: MediaStore, sample: Case) -> str:
    item = MediaItem(partial(_thumbnail, library, sample), "image/jpeg", cacheable=True)
    return media.url(("sample", sample.film_sha256), item)


def _thumbnail(library: CaseLibrary, sample: Case) -> bytes:
    with _encoding:  # or a class that arrives together would each decode the film
        return _encoded(library, sample)


@lru_cache(maxsize=32)  # each is encoded once, for every visitor
def _encoded(library: CaseLibrary, sample: Case) -> bytes:
    pixels = displayed(library.film(sample).pixels, THUMBNAIL_PX)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
