"""What the server tidies while it runs."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from tools.cases.prepared import discard_orphans
from tools.errors import StoreError
from tools.services import Services
from tools.store.demo_visitors import forget_demo_visitors
from tools.store.files import FILMS_FOLDER
from tools.store.scratch import clear_abandoned
from ui.server.visitors import Visitors

log = logging.getLogger(__name__)

SWEEP_EVERY_S = 5
EXPIRE_EVERY_S = 3600


def housekeeping(
    services: Services, visitors: Visitors, demo: bool
) -> Callable[[object], AbstractAsyncContextManager[None]]:
    """The server's lifespan."""

    def expire() -> None:
        for folder in (services.home, services.home / FILMS_FOLDER):
            clear_abandoned(folder)
        discard_orphans(services.home / FILMS_FOLDER)
        with suppress(StoreError):  # /health reports it, and the next round tries again
            services.unsaved_cases.expire()
            services.redaction.purge()  # should a process have been killed while it deleted a film
            if demo:
                forget_demo_visitors(services.database, services.settings.demo_record_days)

    @asynccontextmanager
    async def lifespan(_app: object) -> AsyncIterator[None]:
        rounds: dict[Callable[[], object], int] = {
            visitors.sweep_and_free: SWEEP_EVERY_S,
            services.damage.degraded: SWEEP_EVERY_S,
            expire: EXPIRE_EVERY_S,
        }
        tasks = [asyncio.create_task(_repeat(work, every_s)) for work, every_s in rounds.items()]
        yield
        for task in tasks:
            task.cancel()

    return lifespan


async def _repeat(work: Callable[[], object], every_s: float) -> None:
    while True:
        try:
            await asyncio.to_thread(work)
        except Exception as error:  # uploads must still expire after one bad round
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("Housekeeping failed: %s\n%s", type(error).__name__, where)
        await asyncio.sleep(every_s)
