"""Whose a record is. A record is all that is stored under a learner's name: practice, drills and sittings."""

from itertools import count

from sqlalchemy import select, union, update
from sqlalchemy.orm import Session

from tools.store.database import Database
from tools.store.tables import AccountRow, AssignmentRow, LearnerRow, SittingRow


def has_record(session: Session, name: str) -> bool:
    return any(
        session.scalar(select(column).where(column == name).limit(1))
        for column in (LearnerRow.name, SittingRow.learner)
    )


def records_without_account(database: Database) -> list[str]:
    with database.transaction() as session:
        names = set(session.scalars(union(select(LearnerRow.name), select(SittingRow.learner))))
        return sorted(names - set(session.scalars(select(AccountRow.name))))


def rename_record(session: Session, old: str, new: str) -> None:
    session.execute(update(LearnerRow).where(LearnerRow.name == old).values(name=new))
    session.execute(update(SittingRow).where(SittingRow.learner == old).values(learner=new))
    for row in session.scalars(select(AssignmentRow)):
        if old in row.extra_minutes:
            row.extra_minutes = {new if name == old else name: extra for name, extra in row.extra_minutes.items()}
            row.revision += 1


def set_record_aside(session: Session, name: str) -> None:
    """Under a name that no account can have."""
    names = (f"{name} (removed{f' {number}' if number > 1 else ''})" for number in count(1))
    rename_record(session, name, next(each for each in names if not has_record(session, each)))
