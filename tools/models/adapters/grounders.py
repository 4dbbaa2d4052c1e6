"""MAIRA-2 and CheXagent-2, each behind a worker process."""

import re

from tools.errors import ModelError
from tools.film.geometry import WHOLE_FILM, Box, crop, square_frame
from tools.models.adapters.parsing import parse_chexagent, parse_maira
from tools.models.results import Sentence, Statement
from tools.models.roles import Setup
from tools.models.study_protocol import StudiedFilm
from tools.models.workers.client import Worker

# They box whatever a phrase names and echo it, so their words are dropped: an echo would read as a claim.
GROUNDED = "The model pointed here. It boxes whatever a phrase names, so its box is not evidence of disease."
NOT_GROUNDED = "The model drew no box for that phrase."


class _Remote:
    name: str
    worker_id: str

    def __init__(self, setup: Setup) -> None:
        self._worker = Worker(self.worker_id, setup)

    def close(self) -> None:
        self._worker.close()

    def _statement(self, sentences: list[Sentence], frame: Box, echo: bool = False) -> Statement:
        if not sentences:
            raise ModelError(f"{self.name} wrote nothing.")
        placed = [
            Sentence(s.text, tuple(on for box in s.boxes if (on := box.out_of(frame).clipped()).area))
            for s in sentences
        ]
        if echo:
            boxes = tuple(box for sentence in placed for box in sentence.boxes)
            placed = [Sentence(GROUNDED if boxes else NOT_GROUNDED, boxes)]
        return Statement(tuple(placed), self.name)


def _plain(text: str) -> str:
    """Strips the markers that the models obey: CheXagent would open any path or address between its own."""
    return re.sub(r"[<>|]", " ", re.sub(r"<\|.*?\|>", " ", text))[:300]


class Maira2(_Remote):
    name, worker_id = "MAIRA-2", "maira-2"

    def report(self, study: StudiedFilm, grounded: bool) -> Statement:
        return self._ask(study, "grounded report" if grounded else "report", "")

    def ground(self, study: StudiedFilm, phrase: str) -> Statement:
        return self._ask(study, "phrase", _plain(phrase))

    def _ask(self, study: StudiedFilm, task: str, text: str) -> Statement:
        frame = square_frame(study.film.shape)  # padded, so that its centre crop loses nothing
        written = self._worker.generate(task, text, crop(study.film.pixels, frame, (518, 518)))
        return self._statement(parse_maira(written), frame, echo=task == "phrase")


class CheXagent(_Remote):
    name, worker_id = "CheXagent-2-3b", "chexagent"

    def answer(self, study: StudiedFilm, question: str) -> Statement:
        return self._statement(self._ask(study, _plain(question)), WHOLE_FILM)

    def ground(self, study: StudiedFilm, phrase: str) -> Statement:
        return self._statement(
            self._ask(study, f"Please locate the following phrase: {_plain(phrase)}"), WHOLE_FILM, echo=True
        )

    def _ask(self, study: StudiedFilm, prompt: str) -> list[Sentence]:
        return parse_chexagent(
            self._worker.generate("prompt", prompt, crop(study.film.pixels, WHOLE_FILM, (512, 512)))
        )
