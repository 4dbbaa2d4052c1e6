"""Accounts and groups from a class list."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from sqlalchemy import delete, select, update

from tools.cases.importers.draft import Skip
from tools.cases.sets import checked_name
from tools.decoding import decode_text
from tools.errors import InputError
from tools.store.accounts import Accounts, account_name, one_time_password
from tools.store.database import Database
from tools.store.tables import AccountRow, MembershipRow
from tools.tables import DELIMITERS, Row, Table, is_workbook, possible_tables
from tools.workbook import sheets_as_csv

MOST_LEARNERS = 2000  # in one file
MOST_TITLE_LINES = 10
MOST_ROSTER_BYTES = 5 * 10**6
# Plain column names, the likeliest first, with those of Moodle's, Canvas's and Blackboard's exports.
_USER = (
    "username|user|account|login|(sis)?loginid|netid",
    "e?mail(address)?|.*email.*",
    "(student|user|sisuser)?(id|no|number)(number)?",
)
_FULL_NAME = ("(full|display|student|learner)?name", "student|learner|trainee")
_FIRST_NAME = ("firstname|givenname|forename|first",)
_LAST_NAME = ("lastname|surname|familyname|last",)
_GROUP = r"(tutor|tutorial|seminar)?(groups?(name)?|sections?|class|cohort|team|firm)\d*"


@dataclass(frozen=True)
class Member:
    name: str  # the account's
    full_name: str = ""
    groups: tuple[str, ...] = ()
    role: str = "learner"
    has_password: bool = True  # of their own choosing, not a one-time one


@dataclass(frozen=True)
class Enrolment:
    member: Member
    action: Literal["add", "update", "same"]


class Roster:
    def __init__(self, database: Database) -> None:
        self._database, self._accounts = database, Accounts(database)

    def members(self) -> list[Member]:
        groups = defaultdict(list)
        with self._database.transaction() as session:
            for each in session.scalars(select(MembershipRow).order_by(MembershipRow.group_name)):
                groups[each.account].append(each.group_name)
            return [
                Member(row.name, row.full_name, tuple(groups[row.name]), row.role, not row.password_is_one_time)
                for row in session.scalars(select(AccountRow).order_by(AccountRow.name))
            ]

    def groups(self) -> list[str]:
        return sorted({group for member in self.members() for group in member.groups})

    def plan(self, content: bytes) -> tuple[list[Enrolment], list[Skip]]:
        """What the list would change. A blank cell, or a learner who isn't listed, is left as it is."""
        listed, skips = read_roster(content)
        known = {member.name: member for member in self.members()}
        spellings = {group.casefold(): group for group in self.groups()}
        enrolments = []
        for member in listed:
            groups = tuple(sorted({spellings.setdefault(group.casefold(), group) for group in member.groups}))
            before = known.get(member.name)
            if before is None:
                enrolments.append(Enrolment(replace(member, groups=groups), "add"))
                continue
            groups = groups if groups and set(groups) != set(before.groups) else before.groups
            after = replace(before, full_name=member.full_name or before.full_name, groups=groups)
            enrolments.append(Enrolment(after, "same" if after == before else "update"))
        return enrolments, skips

    def enrol(self, enrolments: list[Enrolment]) -> list[tuple[Member, str]]:
        """Returns each new member with their one-time password, which isn't kept."""
        if not any(member.role == "educator" for member in self.members()):
            raise InputError(
                "The first account turns sign-in on, so make an educator's first, or nobody could run the class: "
                "`hilum users add NAME --role educator`."
            )
        existing = {member.name for member in self.members()}
        passwords = []
        for member in (enrolment.member for enrolment in enrolments if enrolment.action != "same"):
            if member.name not in existing:
                password = one_time_password()
                self._accounts.add(member.name, password, "learner", one_time=True)
                passwords.append((member, password))
            self.describe(member)
        return passwords

    def add(self, member: Member) -> list[tuple[Member, str]]:
        member = replace(member, name=account_name(member.name))
        if member.name in [other.name for other in self.members()]:
            raise InputError(f"'{member.name}' already has an account.")
        return self.enrol([Enrolment(member, "add")])

    def describe(self, member: Member) -> None:
        """Set an account's full name and groups."""
        groups = {checked_name(group, "A group") for group in member.groups}
        with self._database.transaction() as session:
            named = update(AccountRow).where(AccountRow.name == member.name).values(full_name=member.full_name)
            if not session.scalar(named.returning(AccountRow.name)):
                raise InputError(f"'{member.name}' has no account.")
            session.execute(delete(MembershipRow).where(MembershipRow.account == member.name))
            session.add_all(MembershipRow(account=member.name, group_name=group) for group in groups)

    def new_password(self, name: str) -> tuple[Member, str]:
        """For a learner who has lost theirs. An educator's is the host's to change."""
        for member in self.members():
            if member.name == name and member.role == "learner":
                password = one_time_password()
                self._accounts.change(name, password=password, one_time=True)
                return member, password
        raise InputError(f"'{name}' has no learner's account.")


def split_groups(cell: str) -> tuple[str, ...]:
    return tuple(checked_name(group, "A group") for group in re.split(r"[,;|\n]", cell) if group.strip())


def read_roster(content: bytes) -> tuple[list[Member], list[Skip]]:
    """A learner on several lines is one member, in all of those lines' groups."""
    if len(content) > MOST_ROSTER_BYTES:
        raise InputError(f"A roster is at most {MOST_ROSTER_BYTES // 10**6} MB.")
    table = _single_column(content) or _likeliest_table(content)
    rows = list(islice(table.rows, MOST_LEARNERS + 1)) if table else []
    if not rows:
        raise InputError(
            "No learners were found. A roster has a line of column names, with username, email or name among them "
            "and perhaps group, and then a line for each learner."
        )
    if len(rows) > MOST_LEARNERS:
        raise InputError(f"A roster is at most {MOST_LEARNERS} lines.")
    members: dict[str, Member] = {}
    skips = []
    for row in rows:
        try:
            member = _member(row.table, row)
            earlier = members.get(member.name, member)
            if member.full_name and earlier.full_name and member.full_name.casefold() != earlier.full_name.casefold():
                raise InputError(f"An earlier line gives the user name {member.name} to {earlier.full_name}.")
            members[member.name] = replace(earlier, groups=tuple(dict.fromkeys(earlier.groups + member.groups)))
        except InputError as error:
            skips.append(Skip(f"line {row.line}", str(error)))
    return list(members.values()), skips


def _known_columns(table: Table) -> int:
    """0 unless the line is a header that names people."""
    people = {name for pattern in (*_USER, *_FULL_NAME, *_LAST_NAME) for name in table.columns_like(pattern)}
    if not people or any("@" in cell for cell in table.header):
        return 0
    return len(people) + len(table.columns_like(f"{_GROUP}|{_FIRST_NAME[0]}"))


def _likeliest_table(content: bytes) -> Table | None:
    """A title above the header may use a word such as "student" too."""
    tables = filter(_known_columns, islice(possible_tables(content), MOST_TITLE_LINES))
    return max(reversed(list(tables)), key=_known_columns, default=None)


def _single_column(content: bytes) -> Table | None:
    text = "".join((sheets_as_csv(content) or [])[:1]) if is_workbook(content) else decode_text(content)
    lines = [(number, [line.strip(DELIMITERS + ' "')]) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, cells) for number, cells in lines if cells[0]]
    if not lines or any(mark in lines[0][1][0] for mark in DELIMITERS):
        return None
    if "@" in lines[0][1][0]:
        return Table(["email"], lambda: lines)
    table = Table(lines[0][1], lambda: lines[1:])
    return table if _known_columns(table) else None


def _member(table: Table, row: Row) -> Member:
    parts = (row.text(table.column(*patterns)) for patterns in (_FIRST_NAME, _LAST_NAME))
    full_name = " ".join((row.text(table.column(*_FULL_NAME)) or " ".join(parts)).split())[:200]
    if column := table.column(*_USER):
        # A spreadsheet keeps a student's number as a decimal.
        name = re.sub(r"^(\d+)\.0$", r"\1", row.text(column).strip())
    else:
        given_name_first = " ".join(reversed(full_name.split(",", 1)))
        name = ".".join(re.sub(r"[^\w.@+\s-]", "", given_name_first).split())
    if not name:
        raise InputError("The line has no user name.")
    groups = tuple(group for column in table.columns_like(_GROUP) for group in split_groups(row.text(column)))
    return Member(account_name(name), full_name, groups)
