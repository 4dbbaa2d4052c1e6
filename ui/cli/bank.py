"""The command that downloads the larger case bank."""

import sys

import typer

from tools.errors import StoreError
from tools.services import Services
from ui.cli.output import AsJson, output

PROGRESS_EVERY_S = 3


def download(context: typer.Context, as_json: AsJson = False) -> None:
    """Download the larger bank of tutor cases. Run it again to resume."""
    services: Services = context.obj
    bank = services.bank
    thread = bank.download_in_background(delays_s=(2,))
    while thread and thread.is_alive():
        print(bank.notice(), file=sys.stderr)
        thread.join(PROGRESS_EVERY_S)
    if bank.missing():
        raise StoreError(bank.notice())
    with output(as_json) as results:
        results.emit({"cases": len(services.cases.teaching_cases())}, bank.notice())
