"""Lists of words that are known to be harmless, for the checks that pass only what they can account for."""

from functools import cache

from assets import asset_path


@cache
def word_list(name: str) -> frozenset[str]:
    """The words of a file in assets/explain, less its comments."""
    lines = asset_path("explain", f"{name}.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
