"""Accounts and sign-ins. An account's name is also its learner's."""

import hashlib
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Literal, cast

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import AccountRow, SignInRow, utc_now

AccountRole = Literal["learner", "educator"]
SIGN_IN_LASTS = timedelta(days=30)
SHORTEST_PASSWORD = 8  # NIST SP 800-63B
NAME = re.compile(r"\w[\w.@+-]{0,99}")

# OWASP's Argon2id settings. The library's default takes 64 MB a try, and a class signs in at once.
_hasher = PasswordHasher(time_cost=2, memory_cost=19456, parallelism=1)


class NewPasswordNeededError(InputError):
    """A one-time password was right, and its owner must now choose their own."""


@dataclass(frozen=True)
class Account:
    name: str
    role: AccountRole


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Account]:
        with self._database.transaction() as session:
            return [_account(row) for row in session.scalars(select(AccountRow).order_by(AccountRow.name))]

    def exist(self) -> bool:
        with self._database.transaction() as session:
            return session.scalar(select(AccountRow.name).limit(1)) is not None

    def add(self, name: str, password: str, role: AccountRole, one_time: bool = False) -> Account:
        row = AccountRow(
            name=account_name(name), role=role, password_hash=_hashed(password), password_is_one_time=one_time
        )
        try:
            with self._database.transaction() as session:
                session.add(row)
        except IntegrityError:
            raise InputError(f"'{row.name}' already has an account.") from None
        return _account(row)

    def change(
        self, name: str, password: str | None = None, role: AccountRole | None = None, one_time: bool = False
    ) -> None:
        """Either change signs the account out everywhere."""
        with self._database.transaction() as session:
            row = _named(session, name)
            if password is not None:
                row.password_hash, row.password_is_one_time = _hashed(password), one_time
            row.role = role or row.role
            session.execute(delete(SignInRow).where(SignInRow.account == row.name))

    def remove(self, name: str) -> None:
        with self._database.transaction() as session:
            session.delete(_named(session, name))

    def sign_in(self, name: str, password: str, new_password: str = "") -> str | None:
        """A new token, or None if the name or the password is wrong. `new_password` replaces a one-time one."""
        with self._database.transaction() as session:
            row = session.get(AccountRow, name.strip().casefold()) if NAME.fullmatch(name.strip()) else None
        with suppress(VerificationError, InvalidHashError):
            # An unknown name takes as long as a wrong password, so the time doesn't say who has an account.
            if _hasher.verify(row.password_hash if row else _decoy(), password) and row:
                if row.password_is_one_time:
                    self._replace_one_time_password(row.name, password, new_password)
                token = secrets.token_urlsafe(24)
                with self._database.transaction() as session:
                    session.execute(delete(SignInRow).where(SignInRow.expires_at < utc_now()))
                    session.add(
                        SignInRow(token_sha256=_digest(token), account=row.name, expires_at=utc_now() + SIGN_IN_LASTS)
                    )
                return token
        return None

    def sign_out(self, token: str) -> None:
        with self._database.transaction() as session:
            session.execute(delete(SignInRow).where(SignInRow.token_sha256 == _digest(token)))

    def signed_in(self, token: str) -> Account | None:
        current = SignInRow.token_sha256 == _digest(token), SignInRow.expires_at > utc_now()
        with self._database.transaction() as session:
            row = session.scalar(select(AccountRow).join(SignInRow).where(*current))
        return _account(row) if row else None

    def _replace_one_time_password(self, name: str, old: str, new: str) -> None:
        if len(new) < SHORTEST_PASSWORD or new == old:
            raise NewPasswordNeededError(
                f"That password works only once. Choose a new one, of at least {SHORTEST_PASSWORD} characters."
            )
        self.change(name, password=new)


def account_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise InputError("A name is up to 100 letters and digits, with . _ @ + or - after the first.")
    return name.casefold()


def one_time_password() -> str:
    """To be read from paper, so it has no letter or digit that looks like another. About 59 bits."""
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4)) for _ in range(3))


def anonymous_learner(token: str) -> str:
    """No account can have this name, and it doesn't give the token away."""
    return f"visitor:{_digest(token)[:20]}"


def _account(row: AccountRow) -> Account:
    return Account(row.name, cast(AccountRole, row.role))


def _named(session: Session, name: str) -> AccountRow:
    row = session.get(AccountRow, name.casefold())
    if row is None:
        raise InputError(f"'{name}' has no account. `hilum users list` shows who has.")
    return row


def _hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    return _hasher.hash(password)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex())
