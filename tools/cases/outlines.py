"""The lungs and heart of each case's film, kept on disk so that a restart or a command needn't load a model."""

import hashlib
import io
from contextlib import suppress
from functools import cache
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from assets import asset_path
from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.errors import StoreError
from tools.film.film import Film
from tools.models.anatomy import Anatomy
from tools.models.manager import Models
from tools.store.files import write_whole
from tools.vision.study import Study


def anatomy_of(case: Case, film: Film, library: CaseLibrary, models: Models) -> Anatomy:
    """The bundled model's. A file that is missing, damaged or from other weights is made again."""
    path = library.films.outlines_path(case.film_sha256)
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile, ZlibError), np.load(path) as kept:
        weights, backend, estimated = kept["about"].tolist()
        if weights == _weights_digest():
            right_lung, left_lung, heart = kept["masks"]
            return Anatomy(right_lung, left_lung, heart, backend, estimated=estimated or None)
    anatomy = Study(film, models).bundled_anatomy()
    if case.origin != "simulated" or case.recipe:  # a practice film is read once
        content, masks = io.BytesIO(), [anatomy.right_lung, anatomy.left_lung, anatomy.heart]
        np.savez_compressed(content, masks=masks, about=[_weights_digest(), anatomy.backend, anatomy.estimated or ""])
        with suppress(OSError, StoreError):  # a full disk only costs time
            path.parent.mkdir(exist_ok=True)
            write_whole(path, content.getvalue())
    return anatomy


@cache
def _weights_digest() -> str:
    return hashlib.sha256(asset_path("weights", "anatomy.safetensors").read_bytes()).hexdigest()
