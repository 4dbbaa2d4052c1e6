"""The class's accounts and groups, and what a class list changes in them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from sqlalchemy import delete, select, update

from tools.cases.importers.draft import Skip
from tools.cases.sets import checked_name
from tools.course.class_lists import Member, read_roster
from tools.errors import InputError
from tools.store.accounts import Accounts, account_name, new_account, one_time_password, same_person
from tools.store.database import Database
from tools.store.tables import AccountRow, MembershipRow

Passwords = list[tuple[Member, str]]  # one-time ones, which aren't kept


@dataclass(frozen=True)
class Enrolment:
    member: Member
    action: Literal["add", "update", "same"]


class RosterPlan(NamedTuple):
    enrolments: list[Enrolment]
    skips: list[Skip]
    warnings: list[str]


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

    def plan(self, content: bytes) -> RosterPlan:
        """What the list would change. A blank cell, or a learner who isn't listed, is left as it is."""
        listed, skips, warnings = read_roster(content)
        known = {member.name: member for member in self.members()}
        spellings, removed = self._spellings(), self._accounts.removed()
        enrolments = []
        for member in listed:
            groups, before = _spelt(member.groups, spellings), known.get(member.name)
            if before is None:
                enrolments.append(Enrolment(replace(member, groups=groups), "add"))
                if member.name in removed:
                    warnings.append(_taking_over(member, removed[member.name]))
                continue
            groups = groups if groups and set(groups) != set(before.groups) else before.groups
            after = replace(before, full_name=member.full_name or before.full_name, groups=groups)
            enrolments.append(Enrolment(after, "same" if after == before else "update"))
        return RosterPlan(enrolments, skips, warnings)

    def enrol(self, enrolments: list[Enrolment], show: Callable[[Passwords], None] = lambda _: None) -> Passwords:
        """Every new account is made, or none is. `show` is called first, so none exists whose password is unseen."""
        existing = {member.name: member.role for member in self.members()}
        if "educator" not in existing.values():
            raise InputError(
                "The first account turns sign-in on, so make an educator's first, or nobody could run the class: "
                "`hilum users add NAME --role educator`."
            )
        changed = [enrolment.member for enrolment in enrolments if enrolment.action != "same"]
        passwords = [(member, one_time_password()) for member in changed if member.name not in existing]
        accounts = [
            (new_account(member.name, password, "learner", True, member.full_name), member.groups)
            for member, password in passwords
        ]
        for member in changed:
            if member.name in existing:
                self.describe(member)
        show(passwords)
        self._accounts.add_all(accounts)
        return passwords

    def add(self, member: Member) -> Passwords:
        member = replace(member, name=account_name(member.name), groups=_spelt(member.groups, self._spellings()))
        if member.name in [other.name for other in self.members()]:
            raise InputError(f"'{member.name}' already has an account.")
        return self.enrol([Enrolment(member, "add")])

    def describe(self, member: Member) -> None:
        """Set an account's full name and groups."""
        groups = _spelt(member.groups, self._spellings())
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

    def new_passwords(self) -> Passwords:
        """For every learner who hasn't signed in yet, should the list of their passwords be lost."""
        waiting = [member for member in self.members() if member.role == "learner" and not member.has_password]
        if not waiting:
            raise InputError("Every learner has signed in.")
        passwords = [(member, one_time_password()) for member in waiting]
        for member, password in passwords:
            self._accounts.change(member.name, password=password, one_time=True)
        return passwords

    def _spellings(self) -> dict[str, str]:
        return {group.casefold(): group for group in self.groups()}


def _spelt(groups: Iterable[str], spellings: dict[str, str]) -> tuple[str, ...]:
    """As each group is spelt already, so that "tuesday" is no second Tuesday. A new one joins `spellings`."""
    names = (checked_name(group, "A group") for group in groups)
    return tuple(sorted({spellings.setdefault(name.casefold(), name) for name in names}))


def _taking_over(member: Member, removed_full_name: str) -> str:
    if same_person(removed_full_name, member.full_name):
        return f"{member.name} had an account that was removed, and gets its record back."
    return (
        f"The user name {member.name} was a removed account's. Its record is set aside as '{member.name} (removed)', "
        "and the new account starts with none. If they are one person, `hilum users adopt` gives it back."
    )
