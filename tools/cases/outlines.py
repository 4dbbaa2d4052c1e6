"""The lungs and heart of each case's film, kept on disk so that a restart or a command needn't load a model."""

import hashlib
import json
from functools import cache

import numpy as np

from assets import asset_path
from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.cases.prepared import Parts, Prepared
from tools.film.film import Film
from tools.models.anatomy import Anatomy
from tools.models.manager import Models


def anatomy_of(case: Case, film: Film, library: CaseLibrary, models: Models) -> Anatomy:
    """As the bundled model finds it."""

    def make() -> Parts:
        from tools.vision.study import Study  # slow to import, and seldom needed by a command

        found = Study(film, models).bundled_anatomy()
        masks = np.stack([found.right_lung, found.left_lung, found.heart])
        about = masks.shape, found.backend, found.estimated
        return {"about": json.dumps(about).encode(), "masks": np.packbits(masks).tobytes()}

    kept = Prepared(library.films.path(case.film_sha256), "outlines", _weights_digest()).get(make, "about", "masks")
    shape, backend, estimated = json.loads(kept["about"])
    bits = np.unpackbits(np.frombuffer(kept["masks"], np.uint8), count=np.prod(shape))
    right_lung, left_lung, heart = bits.reshape(shape).astype(bool)
    return Anatomy(right_lung, left_lung, heart, backend, estimated=estimated)


@cache
def _weights_digest() -> str:
    return hashlib.sha256(asset_path("weights", "anatomy.safetensors").read_bytes()).hexdigest()
