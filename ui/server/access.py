"""Who a visitor is, and what they may do on this host."""

import math
import secrets
import time
from dataclasses import dataclass
from datetime import datetime

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from tools.errors import InputError, RefusedError
from tools.film.limits import MAX_FILE_BYTES
from tools.services import Services
from tools.store.demo_visitors import DEMO_TOKEN_MARK, visitor_name

DEMO_UPLOAD_BYTES = 40 * 10**6
ACTIONS_TO_OPEN_A_PAGE = 3  # so that raising a demo's limit on actions raises its limit on pages too
FEWEST_PAGES = 10  # a minute, however few actions are allowed
# A whole class may share one address, so its limit is the looser.
WRONG_PASSWORDS_FOR_A_NAME = RateLimitItemPerMinute(10, 5)
WRONG_PASSWORDS_FROM_AN_ADDRESS = RateLimitItemPerMinute(100, 5)


@dataclass(frozen=True)
class Caller:
    """The maker of one request. The guard puts it in the request's scope."""

    token: str  # the cookie's content
    address: str
    learner: str
    educator: bool
    signed_in: bool
    access: "Access"
    arrived_at: datetime  # when the whole request had reached the server

    @staticmethod
    def of(request: Request | None) -> "Caller":
        if request is None or "hilum.caller" not in request.scope:
            raise RefusedError("Sign in first.")
        return request.scope["hilum.caller"]

    def admit(self, educators_only: bool = False) -> None:
        if educators_only and not self.educator:
            raise RefusedError("Only an educator can do that.")
        self.access.count_action(self.address)


class Access:
    """One person on loopback, a class with accounts, or an anonymous public."""

    def __init__(self, services: Services, loopback: bool, demo: bool) -> None:
        self.demo = demo
        self.uploads = not services.settings.samples_only
        self.most_upload_bytes = DEMO_UPLOAD_BYTES if demo else MAX_FILE_BYTES
        self._loopback = loopback
        self._accounts = services.accounts
        self._reads_at_once = services.database.is_sqlite  # which never makes a reader wait, so it needs no thread
        self._actions = RateLimitItemPerMinute(services.settings.demo_actions_per_minute)
        self._pages = RateLimitItemPerMinute(max(FEWEST_PAGES, self._actions.amount // ACTIONS_TO_OPEN_A_PAGE))
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        # Never unset while the server runs: removing the last account must not open the door.
        self._closed = self._accounts.exist()
        if demo and self._closed:
            raise InputError("--demo would open this class's cases to anyone. Give the demo a HILUM_HOME of its own.")
        if not (loopback or demo or self._closed):
            raise InputError(
                "Beyond this machine, Hilum needs sign-in. Make an account with `hilum users add NAME --role "
                "educator`, or add --demo to let anyone in."
            )

    @property
    def needs_sign_in(self) -> bool:
        self._closed = self._closed or (not self.demo and self._accounts.exist())
        return self._closed

    @property
    def local_only(self) -> bool:
        return self._loopback and not (self.demo or self._closed)

    def new_token(self) -> str:
        return (DEMO_TOKEN_MARK if self.demo else "") + secrets.token_urlsafe(18)

    async def identify(self, token: str, address: str, arrived_at: datetime) -> Caller | None:
        """None for a stranger who must sign in."""
        if self._reads_at_once:
            return self._identified(token, address, arrived_at)
        return await run_in_threadpool(self._identified, token, address, arrived_at)

    def _identified(self, token: str, address: str, arrived_at: datetime) -> Caller | None:
        if not self.needs_sign_in:
            return Caller(token, address, visitor_name(token), not self.demo, False, self, arrived_at)
        if account := self._accounts.signed_in(token):
            return Caller(token, address, account.name, account.role == "educator", True, self, arrived_at)
        return None

    def sign_in(self, name: str, password: str, address: str, new_password: str = "") -> str | None:
        limits = (
            (WRONG_PASSWORDS_FOR_A_NAME, f"{address} {name.strip().casefold()}"),
            (WRONG_PASSWORDS_FROM_AN_ADDRESS, address),
        )
        for limit, key in limits:
            if not self._limiter.test(limit, key):
                raise RefusedError(f"Too many wrong passwords. {self._try_again(limit, key)}")
        token = self._accounts.sign_in(name, password, new_password)
        if token is None:
            for limit, key in limits:
                self._limiter.hit(limit, key)
        return token

    def count_action(self, address: str) -> None:
        """By address, as anyone can get a new cookie."""
        if self.demo and not self._limiter.hit(self._actions, address):
            raise RefusedError(
                f"This public demo limits how fast it is used. {self._try_again(self._actions, address)}"
            )

    def count_page(self, address: str) -> None:
        if self.demo and not self._limiter.hit(self._pages, "page", address):
            raise RefusedError("This public demo limits how fast pages are opened. Reload in a minute.")

    def _try_again(self, limit: RateLimitItem, key: str) -> str:
        return (
            f"Try again in {math.ceil(self._limiter.get_window_stats(limit, key).reset_time - time.time())} seconds."
        )
