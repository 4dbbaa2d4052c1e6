"""Runs the app in this process, so that a test of the Tutor tab can choose the case."""

from contextlib import contextmanager
from unittest.mock import patch

from scripts.servers import serving
from ui.server.application import create_app
from ui.tutor import practice_section


@contextmanager
def tutoring(services, debrief_edit=lambda *_: (None, "No edit.")):
    """Yields the address. The debrief's pictures take seconds, so they are left to the tests about them."""
    slow_parts = {"debrief_edit": debrief_edit, "debrief_close_ups": lambda *_: []}
    with patch.multiple(practice_section, **slow_parts), serving(create_app(services)) as url:
        yield url
