"""The schema. A change here needs a migration in `migrations/versions`; a test compares the two."""

from datetime import UTC, date, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, ForeignKey, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def utc_now() -> datetime:
    """Without a zone, which SQLite can't keep."""
    return datetime.now(UTC).replace(tzinfo=None)


class Table(DeclarativeBase):
    # Named constraints can be altered later, on SQLite too.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {str: Text, datetime: DateTime, dict[str, Any]: JSON, list[Any]: JSON}


class CaseRow(Table):
    __tablename__ = "cases"

    id: Mapped[str] = mapped_column(String(64), primary_key=True)
    origin: Mapped[str]
    source_file: Mapped[str]
    film_sha256: Mapped[str]
    patient: Mapped[str]  # groups one patient's films; never a real identifier
    view: Mapped[str | None]
    history: Mapped[str]
    key: Mapped[list[Any]]
    unboxed: Mapped[list[Any]]
    devices: Mapped[bool | None]
    labelled_by: Mapped[str]
    teaching_point: Mapped[str]
    spacing_mm: Mapped[list[Any]]  # empty where unknown
    retired: Mapped[bool]
    revision: Mapped[int] = mapped_column(default=1)


class ExpertReadingRow(Table):
    """How a radiologist read a case. It is kept apart, as it is large and only a debrief needs it."""

    __tablename__ = "expert_readings"

    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True)
    transcript: Mapped[str]
    fixations: Mapped[list[Any]]


class CaseSetRow(Table):
    __tablename__ = "case_sets"

    name: Mapped[str] = mapped_column(String(200), primary_key=True)
    case_ids: Mapped[list[Any]]
    assigned_as: Mapped[str | None]  # practice or exam


class LearnerRow(Table):
    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(200), unique=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class AttemptRow(Table):
    """One learner's go at one case."""

    __tablename__ = "attempts"

    id: Mapped[str] = mapped_column(String(64), primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"), index=True)
    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id"))
    state: Mapped[dict[str, Any]]
    started_at: Mapped[datetime] = mapped_column(default=utc_now)
    opened_at: Mapped[datetime] = mapped_column(default=utc_now)  # most recently
    completed_at: Mapped[datetime | None]


class TurnRow(Table):
    __tablename__ = "turns"
    __table_args__ = (UniqueConstraint("attempt_id", "number"),)  # so that a double click counts once

    id: Mapped[int] = mapped_column(primary_key=True)
    attempt_id: Mapped[str] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"))
    number: Mapped[int]
    submission: Mapped[dict[str, Any]]
    reply: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class ObservationRow(Table):
    """One piece of evidence about one skill, with the mastery that followed from it."""

    __tablename__ = "observations"

    id: Mapped[int] = mapped_column(primary_key=True)
    attempt_id: Mapped[str] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), index=True)
    skill: Mapped[str]
    correct: Mapped[bool]
    first_read: Mapped[bool]  # unaided, at the first try, on a real film that was new to the learner
    confidence: Mapped[float | None]
    mastery: Mapped[float]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class DisputeRow(Table):
    __tablename__ = "disputes"

    id: Mapped[int] = mapped_column(primary_key=True)
    attempt_id: Mapped[str] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), index=True)
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    settled_at: Mapped[datetime | None]


class AccountRow(Table):
    __tablename__ = "accounts"

    name: Mapped[str] = mapped_column(String(200), primary_key=True)
    role: Mapped[str]
    password_hash: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class SignInRow(Table):
    __tablename__ = "sign_ins"

    token_sha256: Mapped[str] = mapped_column(String(64), primary_key=True)
    account: Mapped[str] = mapped_column(ForeignKey("accounts.name", ondelete="CASCADE"), index=True)
    expires_at: Mapped[datetime]


class LanguageUseRow(Table):
    __tablename__ = "language_use"

    day: Mapped[date] = mapped_column(primary_key=True)  # in UTC
    calls: Mapped[int]
