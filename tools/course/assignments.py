"""Assignments: cases, learners, dates and rules."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import bindparam, delete, exists, select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.case import Case
from tools.cases.importers.draft import PUBLIC_NAME
from tools.cases.library import CaseLibrary
from tools.cases.sets import CaseSet, checked_name, find_named
from tools.errors import InputError
from tools.store.accounts import folded
from tools.store.database import Database
from tools.store.tables import AccountRow, AssignmentRow, AttemptRow, CaseRow, MembershipRow, SittingRow, utc_now
from tools.teaching.schema import GatePreset, StudyArm

Stage = Literal["pre-test", "final"]
MOST_MINUTES = 7 * 24 * 60
MOST_ARMS = 8
_FIXED_ONCE_BEGUN = ("case_ids", "exam", "report", "gate", "arms")
_ALL = select(AssignmentRow.__table__).order_by(AssignmentRow.id)
_GROUPS = select(MembershipRow.group_name).where(MembershipRow.account == bindparam("learner"))
_BEGUN = select(SittingRow.assignment_id).where(SittingRow.learner == bindparam("learner"))


@dataclass(frozen=True)
class Assignment:
    """Times are in UTC."""

    name: str
    set_name: str
    case_ids: tuple[str, ...]
    exam: bool = False
    report: bool = False  # answered with a written report, not with boxes
    gate: GatePreset = "default"
    stage: Stage | None = None  # a learner's gain runs from their pre-test to their final
    groups: tuple[str, ...] = ()  # none means everyone
    arms: tuple[str, ...] = ()  # of a study, as StudyArm names them
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    minutes: int | None = None
    extra_minutes: Mapping[str, int] = field(default_factory=dict)  # by learner
    released_at: datetime | None = None
    owner: str = ""
    id: int = 0  # 0 until it is saved
    revision: int = 0
    draft: bool = False  # no learner sees it, though an exam's films are set aside already

    @property
    def kind(self) -> str:
        return "exam" if self.exam else "practice"

    @property
    def state(self) -> Literal["draft", "not open yet", "open", "closed", "released"]:
        now = utc_now()
        if self.draft:
            return "draft"
        if self.released_at:
            return "released"
        if self.opens_at and now < self.opens_at:
            return "not open yet"
        return "closed" if self.closes_at and now >= self.closes_at else "open"

    def is_for(self, groups: set[str]) -> bool:
        return not self.groups or not groups.isdisjoint(self.groups)

    def deadline(self, learner: str, started_at: datetime) -> datetime | None:
        """Extra time also runs past the closing time, or a class that begins together would gain nothing by it."""
        ends = [self.closes_at] if self.closes_at else []
        if self.minutes:
            ends.append(started_at + timedelta(minutes=self.minutes))
        return min(ends) + timedelta(minutes=self.extra_minutes.get(learner.casefold(), 0)) if ends else None


class Assignments:
    def __init__(self, database: Database, library: CaseLibrary) -> None:
        self._database, self._library = database, library

    def all(self) -> list[Assignment]:
        """In the order that they were made."""
        return [assignment_of(row) for row in self._database.read(_ALL)]

    def published(self) -> list[Assignment]:
        return [assignment for assignment in self.all() if not assignment.draft]

    def named(self, name: str) -> Assignment:
        if assignment := find_named(name, self.all()):
            return assignment
        raise InputError(f"There is no assignment named '{name}'.")

    def get(self, identifier: int) -> Assignment:
        for assignment in self.all():
            if assignment.id == identifier:
                return assignment
        raise InputError("That assignment has been deleted.")

    def of_learner(self, learner: str) -> list[Assignment]:
        """Those for their groups, and any that they began before leaving a group."""
        groups = {row.group_name for row in self._database.read(_GROUPS, learner=learner)}
        begun = {row.assignment_id for row in self._database.read(_BEGUN, learner=learner)}
        return [each for each in self.published() if each.is_for(groups) or each.id in begun]

    def live_ids(self, case_set: CaseSet) -> tuple[str, ...]:
        cases = self._library.everything()
        return tuple(identifier for identifier in case_set.case_ids if not cases[identifier].retired)

    def save(self, assignment: Assignment) -> Assignment:
        """Add it, or change the revision that it was read from."""
        assignment = self._checked(assignment)
        columns = asdict(assignment) | {"revision": assignment.revision + 1}
        del columns["id"]
        current = AssignmentRow.id == assignment.id, AssignmentRow.revision == assignment.revision
        try:
            with self._database.transaction() as session:
                if not assignment.id:
                    session.add(AssignmentRow(**columns))
                elif not session.scalar(
                    update(AssignmentRow).where(*current).values(columns).returning(AssignmentRow.id)
                ):
                    raise InputError(
                        "This assignment was changed elsewhere after you opened it, so nothing was saved. "
                        "Your entries are still in the form: note them, and open it again."
                    )
        except IntegrityError:
            raise InputError(f"There is already an assignment named '{assignment.name}'.") from None
        return self.named(assignment.name)

    def publish(self, assignment: Assignment) -> None:
        if assignment.draft:
            self.save(replace(assignment, draft=False))

    def release(self, assignment: Assignment) -> None:
        """Ends the exam for everyone, as its keys are then out."""
        if not assignment.exam:
            raise InputError("Only an exam has results to release. Practice is marked as it is done.")
        if assignment.draft:
            raise InputError(f"'{assignment.name}' is a draft, so it has no results.")
        if not assignment.released_at:
            self.save(replace(assignment, released_at=utc_now()))

    def remove(self, assignment: Assignment) -> None:
        """With its exam answers and marks. Practice attempts stay in the learners' own records."""
        with self._database.transaction() as session:
            session.execute(delete(AssignmentRow).where(AssignmentRow.id == assignment.id))

    def has_begun(self, assignment: Assignment) -> bool:
        with self._database.transaction() as session:
            return bool(
                session.scalar(select(SittingRow.id).where(SittingRow.assignment_id == assignment.id).limit(1))
            )

    def follow_set(self, old_name: str, case_set: CaseSet) -> list[str]:
        """Pass an edited set on to its assignments. Returns those that keep their cases, as they have begun."""
        unchanged = []
        for assignment in self.all():
            if assignment.set_name == old_name:
                case_ids = self.live_ids(case_set) or assignment.case_ids
                if case_ids != assignment.case_ids and self.has_begun(assignment):
                    case_ids = assignment.case_ids
                    unchanged.append(assignment.name)
                self.save(replace(assignment, set_name=case_set.name, case_ids=case_ids))
        return unchanged

    def warnings(self, assignment: Assignment) -> list[str]:
        """What would spoil it, for the educator."""
        if assignment.released_at:
            return []
        cases = [self._library.everything()[identifier] for identifier in assignment.case_ids]
        if not assignment.exam:
            hidden = [case.id for case in cases if self._library.is_sealed(case)]
            return [f"Held back until an exam that has them is released: {_listed(hidden)}."] if hidden else []
        shown = self._shown_in_practice()
        seen = self._library.films_and_copies(
            [case for case in self._library.everything().values() if case.id in shown]
        )
        practised = [case.id for case in cases if case.film_sha256 in seen]
        concerns = {
            "These cases have public keys, so a learner could look them up": [
                case.id for case in cases if _key_is_public(case)
            ],
            "Learners have seen these in practice, and may know their keys": sorted(practised),
        }
        for other in self.all():
            if other.id != assignment.id and (shared := [i for i in assignment.case_ids if i in other.case_ids]):
                concerns[_shared_with(other)] = shared
        return [f"{words}: {_listed(ids)}." for words, ids in concerns.items() if ids]

    def _shown_in_practice(self) -> set[str]:
        """As the case itself, or beside another as a similar or a contrasting one."""
        state = AttemptRow.state
        practice = state["options"]["mode"].as_string() != "exam"  # release 0.1 stored its exams as attempts
        opened = select(CaseRow.id).where(exists().where(AttemptRow.case_id == CaseRow.id, practice))
        beside = select(state["similar"].as_string(), state["contrasted"].as_string()).distinct()
        return {row.id for row in self._database.read(opened)} | {
            case_id for row in self._database.read(beside) for listed in row for case_id in json.loads(listed or "[]")
        }

    def _checked(self, assignment: Assignment) -> Assignment:
        arms = tuple(dict.fromkeys(StudyArm.named(arm).name for arm in assignment.arms))
        assignment = replace(assignment, name=checked_name(assignment.name, "An assignment"), arms=arms)
        _check_rules(assignment)
        others = {other.id: other for other in self.all()}
        before = others.pop(assignment.id, None)
        if not (before and before.name == assignment.name) and find_named(assignment.name, list(others.values())):
            raise InputError(f"There is already an assignment named '{assignment.name}'.")
        changed = before and any(getattr(before, rule) != getattr(assignment, rule) for rule in _FIXED_ONCE_BEGUN)
        if changed and self.has_begun(assignment):
            raise InputError(
                "Learners have begun this, so its cases, its kind, its marking and its arms can't change. "
                "Erase their results first, or make a new assignment."
            )
        with self._database.transaction() as session:
            groups = set(session.scalars(select(MembershipRow.group_name).distinct()))
            accounts = set(session.scalars(select(AccountRow.name)))
        if unknown := set(assignment.groups) - groups - set(before.groups if before else ()):
            raise InputError(f"There is no group named '{min(unknown)}'. The roster makes groups.")
        unknown = set(assignment.extra_minutes) - accounts - set(before.extra_minutes if before else ())
        if accounts and unknown:
            raise InputError(f"'{min(unknown)}' has no account, so can't be given extra time. Use their user name.")
        return assignment


def read_extra_time(text: str) -> dict[str, int]:
    """From lines such as "ada 15", "ada=15" or "ada: 15 minutes"."""
    extra = {}
    for entry in filter(None, map(str.strip, re.split(r"[\n;]", text))):
        found = re.fullmatch(r"([^\s=,]+?)[\s=:,]+\+?(\d{1,6}) ?(?:m|mins?|minutes)?", entry[:300], re.IGNORECASE)
        if not found:
            raise InputError(f"'{entry[:60]}' isn't a user name and its extra minutes, such as: ada 15")
        extra[folded(found[1])] = int(found[2])
    return extra


def assignment_of(row: Any) -> Assignment:
    values: dict[str, Any] = {each.name: getattr(row, each.name) for each in fields(Assignment)}
    values.update({name: tuple(values[name]) for name in ("case_ids", "groups", "arms")})
    return Assignment(**values)


def _check_rules(assignment: Assignment) -> None:
    if not assignment.case_ids:
        raise InputError("That set has no case that isn't retired.")
    if assignment.opens_at and assignment.closes_at and assignment.closes_at <= assignment.opens_at:
        raise InputError("The closing time must come after the opening time.")
    for minutes in (assignment.minutes, *assignment.extra_minutes.values()):
        if minutes is not None and not 0 < minutes <= MOST_MINUTES:
            raise InputError(f"A time limit, or extra time, is 1 to {MOST_MINUTES} minutes.")
    if not assignment.exam and (assignment.minutes or assignment.extra_minutes or assignment.stage):
        raise InputError("Only an exam has a time limit or extra time, or counts as the pre-test or the final.")
    if assignment.extra_minutes and not (assignment.minutes or assignment.closes_at):
        raise InputError("Extra time needs a time limit or a closing time to be added to.")
    if assignment.exam and assignment.arms:
        raise InputError("Study arms are for practice: an exam has no tutor to vary.")
    if len(assignment.arms) > MOST_ARMS:
        raise InputError(f"A study has at most {MOST_ARMS} arms.")


def _key_is_public(case: Case) -> bool:
    return case.origin != "added" or bool(PUBLIC_NAME.fullmatch(case.source_file))


def _shared_with(other: Assignment) -> str:
    if not other.exam:
        return f"Also in the practice '{other.name}', which can't deal them until this exam is released"
    if other.released_at:
        return f"Also in '{other.name}', whose keys have been released"
    return f"Also in '{other.name}', so their keys are shown only once both exams are released"


def _listed(ids: list[str], most: int = 6) -> str:
    more = f" and {len(ids) - most} more" if len(ids) > most else ""
    return ", ".join(ids[:most]) + more
