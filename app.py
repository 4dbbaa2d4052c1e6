"""Hilum: settings, then services, then the interface. `python app.py` is the same as `hilum`."""

import os

from tools.services import Services
from tools.settings import Settings
from ui.cli import run


def create_services() -> Services:
    settings = Settings.load()
    # These libraries read their switches when they are imported, which no module does before this point.
    os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
    if settings.offline:
        os.environ["HF_HUB_OFFLINE"] = "1"
    return Services(settings)


def main() -> None:
    run(create_services)


if __name__ == "__main__":
    main()
