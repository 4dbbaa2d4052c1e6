"""What the server holds for a film that is open in Explain."""

import secrets
import time
from dataclasses import dataclass, field

from agents.aura.agent import Conversation
from tools.counterfactual.search import Candidate
from ui.server.media import MediaStore


@dataclass(eq=False)
class OpenFilm:
    """One film in the Explain tab, with its conversation."""

    conversation: Conversation
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    media: MediaStore = field(default_factory=MediaStore)
    uploaded: bool = False
    sample: str = ""  # its case's id
    first_look: str = ""
    shown: Candidate | None = None
    superseded: bool = False  # another film was opened in mid-answer, and this one must not paint over it
    opened_at: float = field(default_factory=time.monotonic)

    @property
    def held_bytes(self) -> int:
        space = self.conversation.workspace
        films = {study.film for study, _ in list(space.images.values())}
        made = [exchange.counterfactual for exchange in self.conversation.exchanges]
        films |= {candidate.edit.film for search in made if search for candidate in search.search.candidates}
        return sum(film.pixels.nbytes for film in films)
