"""A real patient before and after."""

from tools.film.files import read_film

# One patient's PA films in NIH's training split: clear, and then with a left effusion.
BEFORE, AFTER = "00011136_000", "00011136_011"


def real_pair(data):
    return [read_film(data / "nih/train" / f"{name}.jpg") for name in (BEFORE, AFTER)]
