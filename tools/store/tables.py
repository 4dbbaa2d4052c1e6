"""The schema. A change here needs a migration in `migrations/versions`; a test compares the two."""

from datetime import UTC, date, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, ForeignKey, MetaData, String, Text, UniqueConstraint, false, true
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def utc_now() -> datetime:
    """Without a zone, which SQLite can't keep."""
    return datetime.now(UTC).replace(tzinfo=None)


# An open page may still name a row that has been deleted, so SQLite must never give its id to another.
_IDS_NEVER_REUSED = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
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


class CaseRow(Base):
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
    fully_keyed: Mapped[bool] = mapped_column(server_default=false())
    lateral_sha256: Mapped[str | None]
    prior_sha256: Mapped[str | None]
    prior_interval: Mapped[str] = mapped_column(server_default="")
    published: Mapped[bool] = mapped_column(server_default=true())
    film_deleted: Mapped[bool] = mapped_column(server_default=false())
    sightings: Mapped[list[Any]] = mapped_column(server_default="[]")
    history_invented: Mapped[bool] = mapped_column(server_default=false())
    description: Mapped[str] = mapped_column(server_default="")
    trap: Mapped[str] = mapped_column(server_default="")
    report: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    questions: Mapped[list[Any]] = mapped_column(server_default="[]")
    topics: Mapped[list[Any]] = mapped_column(server_default="[]")
    grade: Mapped[str | None]
    signed_by: Mapped[str] = mapped_column(server_default="")
    recipe: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # A bundled case as Hilum last gave it, by which an upgrade tells the educators' edits.
    shipped: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class FilmRow(Base):
    """What is known of a stored film. One that hasn't been looked at yet has no row."""

    __tablename__ = "films"

    sha256: Mapped[str] = mapped_column(String(64), primary_key=True)
    likeness: Mapped[bytes | None]  # by which a re-saved copy is known
    text: Mapped[str | None]  # clear, or held for review; None until its pixels have been searched
    found: Mapped[list[Any]] = mapped_column(default=list)  # boxes of text that is still in its pixels
    blanked: Mapped[list[Any]] = mapped_column(default=list)
    successor: Mapped[str | None]  # the hash of the blanked film that took its place; empty if it was deleted


class CaseVersionRow(Base):
    """What a case said before a save replaced it, or what a refused save would have made it say."""

    __tablename__ = "case_versions"

    id: Mapped[int] = mapped_column(primary_key=True)
    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id", ondelete="CASCADE"), index=True)
    content: Mapped[dict[str, Any]]
    refused: Mapped[bool]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class ExpertReadingRow(Base):
    """How a radiologist read a case. It is kept apart, as it is large and only a debrief needs it."""

    __tablename__ = "expert_readings"

    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True)
    transcript: Mapped[str]
    fixations: Mapped[list[Any]]


class CaseSetRow(Base):
    __tablename__ = "case_sets"

    name: Mapped[str] = mapped_column(String(200), primary_key=True)
    case_ids: Mapped[list[Any]]
    revision: Mapped[int] = mapped_column(server_default="1")


class FindingRow(Base):
    """A finding that an educator has added to the vocabulary."""

    __tablename__ = "findings"

    id: Mapped[str] = mapped_column(String(64), primary_key=True)
    name: Mapped[str]
    synonyms: Mapped[list[Any]]
    urgency: Mapped[str]
    note: Mapped[str]
    revision: Mapped[int] = mapped_column(default=1)
    parent: Mapped[str | None]  # the finding that it is a kind of
    earlier: Mapped[list[Any]] = mapped_column(server_default="[]")  # its replaced definitions


class NoteRow(Base):
    """A bundled teaching note, as an educator has edited it or signed it off."""

    __tablename__ = "notes"

    id: Mapped[str] = mapped_column(String(200), primary_key=True)
    content: Mapped[dict[str, Any]]
    edited_by: Mapped[str | None]
    signed_by: Mapped[str | None]
    signed_at: Mapped[datetime | None]
    revision: Mapped[int] = mapped_column(default=1)


class LearnerRow(Base):
    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(200), unique=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class AttemptRow(Base):
    """One learner's go at one case."""

    __tablename__ = "attempts"

    id: Mapped[str] = mapped_column(String(64), primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"), index=True)
    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id"), index=True)
    state: Mapped[dict[str, Any]]
    started_at: Mapped[datetime] = mapped_column(default=utc_now)
    opened_at: Mapped[datetime] = mapped_column(default=utc_now)  # most recently
    completed_at: Mapped[datetime | None]
    # The grade of the first answer, copied from `state` so that a class's marks needn't parse it. None until known.
    score: Mapped[float | None]


class TurnRow(Base):
    __tablename__ = "turns"
    __table_args__ = (UniqueConstraint("attempt_id", "number"),)  # so that a double click counts once

    id: Mapped[int] = mapped_column(primary_key=True)
    attempt_id: Mapped[str] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"))
    number: Mapped[int]
    submission: Mapped[dict[str, Any]]
    reply: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class ObservationRow(Base):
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


class DrillRow(Base):
    """One answer in the beginner's anatomy drills."""

    __tablename__ = "drills"

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"), index=True)
    target: Mapped[str]
    correct: Mapped[bool]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class AssignmentRow(Base):
    """Cases, learners, dates and rules. `tools.course.assignments.Assignment` says what each column means."""

    __tablename__ = "assignments"
    __table_args__ = (_IDS_NEVER_REUSED,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(200), unique=True)
    set_name: Mapped[str]
    case_ids: Mapped[list[Any]]  # its own copy, so that editing the set can't change work that has begun
    exam: Mapped[bool]
    report: Mapped[bool]
    gate: Mapped[str]
    stage: Mapped[str | None]
    groups: Mapped[list[Any]]
    arms: Mapped[list[Any]]
    opens_at: Mapped[datetime | None]
    closes_at: Mapped[datetime | None]
    minutes: Mapped[int | None]
    extra_minutes: Mapped[dict[str, Any]]
    released_at: Mapped[datetime | None]
    owner: Mapped[str]
    revision: Mapped[int] = mapped_column(default=1)
    draft: Mapped[bool] = mapped_column(server_default=false())


class SittingRow(Base):
    """One learner's go at one assignment. It names the learner, so that it outlasts their deleting their record."""

    __tablename__ = "sittings"
    __table_args__ = (UniqueConstraint("assignment_id", "learner"), _IDS_NEVER_REUSED)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"))
    learner: Mapped[str] = mapped_column(String(200), index=True)
    case_ids: Mapped[list[Any]]  # in this learner's order
    arm: Mapped[str | None]
    started_at: Mapped[datetime] = mapped_column(default=utc_now)
    handed_in_at: Mapped[datetime | None]


class AssignedAttemptRow(Base):
    """An attempt that was made for an assignment."""

    __tablename__ = "assigned_attempts"

    attempt_id: Mapped[str] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), primary_key=True)
    sitting_id: Mapped[int] = mapped_column(ForeignKey("sittings.id", ondelete="CASCADE"), index=True)


class ExamAnswerRow(Base):
    """There is one for each case of a sitting, however many pages send one."""

    __tablename__ = "exam_answers"
    __table_args__ = (UniqueConstraint("sitting_id", "case_id"), _IDS_NEVER_REUSED)

    id: Mapped[int] = mapped_column(primary_key=True)
    sitting_id: Mapped[int] = mapped_column(ForeignKey("sittings.id", ondelete="CASCADE"))
    case_id: Mapped[str] = mapped_column(ForeignKey("cases.id"), index=True)
    submission: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class MarkRow(Base):
    """A mark for an exam answer or for an attempt. A new one never replaces the earlier ones."""

    __tablename__ = "marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    answer_id: Mapped[int | None] = mapped_column(ForeignKey("exam_answers.id", ondelete="CASCADE"), index=True)
    attempt_id: Mapped[str | None] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]  # first, re-mark or override
    score: Mapped[float]
    faults: Mapped[list[Any]]
    reason: Mapped[str]
    marked_by: Mapped[str]  # empty for Hilum's own
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    # What was read from the answer, and marked.
    reading: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class DisputeRow(Base):
    """About an attempt or an exam answer."""

    __tablename__ = "disputes"

    id: Mapped[int] = mapped_column(primary_key=True)
    attempt_id: Mapped[str | None] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), index=True)
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    settled_at: Mapped[datetime | None]
    answer_id: Mapped[int | None] = mapped_column(ForeignKey("exam_answers.id", ondelete="CASCADE"), index=True)
    reply: Mapped[str] = mapped_column(server_default="")


class AccountRow(Base):
    __tablename__ = "accounts"

    name: Mapped[str] = mapped_column(String(200), primary_key=True)
    role: Mapped[str]
    password_hash: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    full_name: Mapped[str] = mapped_column(server_default="")
    password_is_one_time: Mapped[bool] = mapped_column(server_default=false())


class RemovedAccountRow(Base):
    """An account that has gone. Its record stays under its name, and is nobody else's to take."""

    __tablename__ = "removed_accounts"

    name: Mapped[str] = mapped_column(String(200), primary_key=True)
    full_name: Mapped[str]


class MembershipRow(Base):
    __tablename__ = "memberships"

    account: Mapped[str] = mapped_column(ForeignKey("accounts.name", ondelete="CASCADE"), primary_key=True)
    group_name: Mapped[str] = mapped_column(String(200), primary_key=True)


class SignInRow(Base):
    __tablename__ = "sign_ins"

    token_sha256: Mapped[str] = mapped_column(String(64), primary_key=True)
    account: Mapped[str] = mapped_column(ForeignKey("accounts.name", ondelete="CASCADE"), index=True)
    expires_at: Mapped[datetime]


class LanguageUseRow(Base):
    __tablename__ = "language_use"

    day: Mapped[date] = mapped_column(primary_key=True)  # in UTC
    calls: Mapped[int]


class RetrievalRow(Base):
    """A study fetched from the hospital's archive. The row outlives the account."""

    __tablename__ = "retrievals"

    id: Mapped[int] = mapped_column(primary_key=True)
    account: Mapped[str]
    study_uid: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
