"""How long work tells its user what it is doing."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Progress(Protocol):
    def say(self, words: str) -> None: ...

    def skip(self, name: str, reason: str) -> None:
        """A row or a film is left out, and the work goes on."""

    def through(self, items: Iterable[Item], doing: str, total: int) -> Iterable[Item]: ...


def about(seconds: float) -> str:
    if seconds < 90:
        return "about a minute"
    return f"about {seconds / 60:.0f} minutes" if seconds < 2 * 3600 else f"about {seconds / 3600:.0f} hours"
