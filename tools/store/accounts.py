"""Accounts and sign-ins. An account's name is also its learner's."""

import hashlib
import re
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Literal, cast

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from tools.errors import InputError, StoreError
from tools.store.database import Database
from tools.store.ownership import has_record, rename_record, set_record_aside
from tools.store.tables import AccountRow, MembershipRow, RemovedAccountRow, SignInRow, utc_now

AccountRole = Literal["learner", "educator"]
SIGN_IN_LASTS = timedelta(days=30)
SHORTEST_PASSWORD = 8  # NIST SP 800-63B
VISITOR_MARK = "visitor:"
NAME = re.compile(r"\w[\w.@+'-]{0,99}")

# OWASP's Argon2id settings. The library's default takes 64 MB a try, and a class signs in at once.
_hasher = PasswordHasher(time_cost=2, memory_cost=19456, parallelism=1)
_verifying = threading.Semaphore(2)  # at 19 MB each

_ACCOUNTS = select(AccountRow.name, AccountRow.role)
_ANY_ACCOUNT = _ACCOUNTS.limit(1)
_COUNT = select(func.count(AccountRow.name))
_SIGNED_IN = _ACCOUNTS.join(SignInRow).where(
    SignInRow.token_sha256 == bindparam("digest"), SignInRow.expires_at > bindparam("now")
)


class NewPasswordNeededError(InputError):
    """A one-time password was right, and its owner must now choose their own."""


@dataclass(frozen=True)
class Account:
    name: str
    role: AccountRole


@dataclass(frozen=True)
class _UnsavedSignIn:
    """One made while the disk was full. It ends with the process, or when its account changes."""

    account: Account
    password_hash: str
    expires_at: datetime


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, _UnsavedSignIn] = {}  # by the token's digest

    def all(self) -> list[Account]:
        with self._database.transaction() as session:
            return [_account(row) for row in session.scalars(select(AccountRow).order_by(AccountRow.name))]

    def exist(self) -> bool:
        return bool(self._database.read(_ANY_ACCOUNT))

    def count(self) -> int:
        return self._database.read(_COUNT)[0][0]

    def add(self, name: str, password: str, role: AccountRole, one_time: bool = False) -> Account:
        row = new_account(name, password, role, one_time)
        self.add_all([(row, ())])
        return _account(row)

    def add_all(self, accounts: Sequence[tuple[AccountRow, Sequence[str]]]) -> None:
        """All or none, each with its groups. A removed account's record goes only to someone of the same full name."""
        with self._database.transaction() as session:
            for row, groups in accounts:
                if removed := session.get(RemovedAccountRow, row.name):
                    if not same_person(removed.full_name, row.full_name):
                        set_record_aside(session, row.name)
                    session.delete(removed)
                session.add(row)
                try:
                    session.flush()
                except IntegrityError:
                    raise InputError(f"'{row.name}' already has an account.") from None
                session.add_all(MembershipRow(account=row.name, group_name=group) for group in groups)

    def removed(self) -> dict[str, str]:
        """The full name of each removed account whose record is still under its user name."""
        with self._database.transaction() as session:
            rows = session.scalars(select(RemovedAccountRow)).all()
            return {row.name: row.full_name for row in rows if has_record(session, row.name)}

    def adopt(self, name: str, record: str) -> None:
        """Give an account that has no record yet one that has no account."""
        with self._database.transaction() as session:
            account = _named(session, name)
            if session.get(AccountRow, record) or not has_record(session, record):
                raise InputError(f"There is no record '{record}' without an account.")
            if has_record(session, account.name):
                raise InputError(f"'{account.name}' has a record already.")
            rename_record(session, record, account.name)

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
            row = _named(session, name)
            if has_record(session, row.name):
                session.merge(RemovedAccountRow(name=row.name, full_name=row.full_name))
            session.delete(row)

    def sign_in(self, name: str, password: str, new_password: str = "") -> str | None:
        """A new token, or None if the name or the password is wrong. `new_password` replaces a one-time one."""
        name = folded(name.strip())
        with self._database.transaction() as session:
            row = session.get(AccountRow, name) if NAME.fullmatch(name) else None
        with suppress(VerificationError, InvalidHashError):
            # An unknown name takes as long as a wrong password, so the time doesn't say who has an account.
            with _verifying:
                _hasher.verify(row.password_hash if row else _decoy(), password)  # raises if it is wrong
            if row:
                if row.password_is_one_time:
                    self._replace_one_time_password(row.name, password, new_password)
                return self._new_token(row)
        return None

    def sign_out(self, token: str) -> None:
        self._unsaved.pop(_digest(token), None)
        with self._database.transaction() as session:
            session.execute(delete(SignInRow).where(SignInRow.token_sha256 == _digest(token)))

    def signed_in(self, token: str) -> Account | None:
        query = _SIGNED_IN
        if (unsaved := self._unsaved.get(_digest(token))) and unsaved.expires_at > utc_now():
            query = _ACCOUNTS.filter_by(**asdict(unsaved.account), password_hash=unsaved.password_hash)
        rows = self._database.read(query, digest=_digest(token), now=utc_now())
        return Account(*rows[0]) if rows else None

    def _new_token(self, row: AccountRow) -> str:
        token, expires_at = secrets.token_urlsafe(24), utc_now() + SIGN_IN_LASTS
        try:
            with self._database.transaction() as session:
                session.execute(delete(SignInRow).where(SignInRow.expires_at < utc_now()))
                session.add(SignInRow(token_sha256=_digest(token), account=row.name, expires_at=expires_at))
        except StoreError:  # an educator must be able to get in, to see what is wrong
            self._unsaved[_digest(token)] = _UnsavedSignIn(_account(row), row.password_hash, expires_at)
        return token

    def _replace_one_time_password(self, name: str, old: str, new: str) -> None:
        if len(new) < SHORTEST_PASSWORD or new == old:
            raise NewPasswordNeededError(
                f"That password works only once. Choose a new one, of at least {SHORTEST_PASSWORD} characters."
            )
        self.change(name, password=new)


def new_account(name: str, password: str, role: AccountRole, one_time: bool, full_name: str = "") -> AccountRow:
    return AccountRow(
        name=account_name(name),
        role=role,
        password_hash=_hashed(password),
        password_is_one_time=one_time,
        full_name=full_name,
    )


def account_name(name: str) -> str:
    if not NAME.fullmatch(name.replace("\u2019", "'")):
        raise InputError("A name is up to 100 letters and digits, with . _ @ + - or an apostrophe after the first.")
    return folded(name)


def folded(name: str) -> str:
    """A user name as it is stored. A phone types a curly apostrophe."""
    return name.replace("\u2019", "'").casefold()


def same_person(full_name: str, other: str) -> bool:
    """Whether both are known, and have the same words in any order."""
    words = [sorted(re.findall(r"\w+", each.casefold())) for each in (full_name, other)]
    return bool(words[0]) and words[0] == words[1]


def one_time_password() -> str:
    """To be read from paper, so it has no letter or digit that looks like another. About 59 bits."""
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4)) for _ in range(3))


def anonymous_learner(token: str) -> str:
    """No account can have this name, and it doesn't give the token away."""
    return f"{VISITOR_MARK}{_digest(token)[:20]}"


def _account(row: AccountRow) -> Account:
    return Account(row.name, cast(AccountRole, row.role))


def _named(session: Session, name: str) -> AccountRow:
    row = session.get(AccountRow, folded(name))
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
