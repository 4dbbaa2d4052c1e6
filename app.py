"""Hilum: settings, then services, then the interface. `python app.py` is the same as `hilum`."""

import atexit
import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tools.services import Services

YOUNG_OBJECTS = 50_000  # between searches for garbage; Python's own limit is 700


def create_services() -> "Services":
    from tools.services import Services
    from tools.settings import Settings

    settings = Settings.load()
    # These libraries read their switches when they are imported, which no module does before this point.
    os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
    if settings.offline:
        os.environ["HF_HUB_OFFLINE"] = "1"
    return Services(settings)


def main() -> None:
    # Importing makes many objects and little garbage. Searching for it would add a third to a quick command.
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    from ui.cli import run

    run(create_services)


if __name__ == "__main__":
    main()
