"""What a learner does in the Tutor tab of an app that runs in this process, so that a test can choose the case."""

from contextlib import contextmanager
from unittest.mock import patch

from tests.servers import serving
from ui.server.application import create_app
from ui.tutor import practice_section


@contextmanager
def tutoring(services, debrief_edit=lambda *_: (None, "No edit.")):
    """Yields the address. The debrief's pictures take seconds, so they are left to the tests about them."""
    slow_parts = {"debrief_edit": debrief_edit, "debrief_close_ups": lambda *_: []}
    with patch.multiple(practice_section, **slow_parts), serving(create_app(services)) as url:
        yield url


def deal(user, case):
    if user.tab != "tutor":
        user.go_to("Tutor")
    with patch("agents.tutor.tutor.choose_case", lambda *_: case):
        user.showing_another_film(lambda: user.press("Next case"))
    return case


def say(user, text=""):
    user.page.get_by_label("Your reading").fill(text)
    return user.reply_to(lambda: user.press("Submit"))
