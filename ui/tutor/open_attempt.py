"""What the server holds for an attempt that is open in Tutor."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from tools.gaze.fixations import Fixation
from tools.gaze.recording import Recording
from tools.models.results import Statement
from ui.server.media import MediaItem, MediaStore
from ui.tutor.debrief_pictures import ShownCloseUp


@dataclass
class OpenAttempt:
    """What goes with one attempt in the Tutor tab, beyond what the database keeps."""

    media: MediaStore = field(default_factory=MediaStore)
    gaze_file: bytes = b""
    recording: Recording | None = None  # the file, read; None until its columns are known
    gaze: list[Fixation] = field(default_factory=list)  # placed on the film, and waiting for the next answer
    close_ups: Sequence[ShownCloseUp] = ()
    edited: MediaItem | None = None  # the film without its finding
    edit_words: str = ""
    pictured: bool = False  # the debrief has all the pictures that it will get
    reasoning: Statement | None = None
    left: Future[None] = field(default_factory=Future)  # ends when the learner moves on, and with it any wait

    def drop_gaze(self) -> None:
        self.gaze_file, self.recording, self.gaze = b"", None, []
