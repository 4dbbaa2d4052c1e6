"""Assignments, exams, marks and groups; educators' findings and notes; a case's other films; two logs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _extend_tables()
    _create_tables()
    _create_course_tables()
    _adopt_assigned_sets()
    with op.batch_alter_table("case_sets") as sets:  # no row refers to it, so it can be rebuilt
        sets.drop_column("assigned_as")


def _required(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _parent(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _extend_tables() -> None:
    # In place: to rebuild a table, SQLite drops it, and with it every row that refers to it.
    op.add_column("cases", _required("fully_keyed", sa.Boolean(), server_default=sa.false()))
    op.add_column("cases", sa.Column("lateral_sha256", sa.Text()))
    op.add_column("cases", sa.Column("prior_sha256", sa.Text()))
    op.add_column("cases", _required("prior_interval", sa.Text(), server_default=""))
    op.add_column("case_sets", _required("revision", sa.Integer(), server_default="1"))
    op.add_column("accounts", _required("full_name", sa.Text(), server_default=""))
    op.add_column("accounts", _required("password_is_one_time", sa.Boolean(), server_default=sa.false()))


def _create_tables() -> None:
    op.create_table(
        "case_versions",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("case_id", sa.String(64), _parent("cases.id"), index=True),
        _required("content", sa.JSON()),
        _required("refused", sa.Boolean()),
        _required("created_at", sa.DateTime()),
    )
    op.create_table(
        "findings",
        sa.Column("id", sa.String(64), primary_key=True),
        _required("name", sa.Text()),
        _required("synonyms", sa.JSON()),
        _required("urgency", sa.Text()),
        _required("note", sa.Text()),
        _required("revision", sa.Integer()),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.String(200), primary_key=True),
        _required("content", sa.JSON()),
        sa.Column("edited_by", sa.Text()),
        sa.Column("signed_by", sa.Text()),
        sa.Column("signed_at", sa.DateTime()),
        _required("revision", sa.Integer()),
    )
    op.create_table(
        "drills",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("learner_id", sa.Integer(), _parent("learners.id"), index=True),
        _required("target", sa.Text()),
        _required("correct", sa.Boolean()),
        _required("created_at", sa.DateTime()),
    )
    op.create_table(
        "memberships",
        sa.Column("account", sa.String(200), _parent("accounts.name"), primary_key=True),
        sa.Column("group_name", sa.String(200), primary_key=True),
    )
    op.create_table(
        "retrievals",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("account", sa.Text()),
        _required("study_uid", sa.Text()),
        _required("created_at", sa.DateTime()),
    )


def _create_course_tables() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("name", sa.String(200), unique=True),
        _required("set_name", sa.Text()),
        _required("case_ids", sa.JSON()),
        _required("exam", sa.Boolean()),
        _required("report", sa.Boolean()),
        _required("gate", sa.Text()),
        sa.Column("stage", sa.Text()),
        _required("groups", sa.JSON()),
        _required("arms", sa.JSON()),
        sa.Column("opens_at", sa.DateTime()),
        sa.Column("closes_at", sa.DateTime()),
        sa.Column("minutes", sa.Integer()),
        _required("extra_minutes", sa.JSON()),
        sa.Column("released_at", sa.DateTime()),
        _required("owner", sa.Text()),
        _required("revision", sa.Integer()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sittings",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("assignment_id", sa.Integer(), _parent("assignments.id")),
        _required("learner", sa.String(200), index=True),
        _required("case_ids", sa.JSON()),
        sa.Column("arm", sa.Text()),
        _required("started_at", sa.DateTime()),
        sa.Column("handed_in_at", sa.DateTime()),
        sa.UniqueConstraint("assignment_id", "learner"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "assigned_attempts",
        sa.Column("attempt_id", sa.String(64), _parent("attempts.id"), primary_key=True),
        _required("sitting_id", sa.Integer(), _parent("sittings.id"), index=True),
    )
    op.create_table(
        "exam_answers",
        sa.Column("id", sa.Integer(), primary_key=True),
        _required("sitting_id", sa.Integer(), _parent("sittings.id")),
        _required("case_id", sa.String(64), sa.ForeignKey("cases.id"), index=True),
        _required("submission", sa.JSON()),
        _required("created_at", sa.DateTime()),
        sa.UniqueConstraint("sitting_id", "case_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "marks",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("answer_id", sa.Integer(), _parent("exam_answers.id"), index=True),
        sa.Column("attempt_id", sa.String(64), _parent("attempts.id"), index=True),
        _required("kind", sa.Text()),
        _required("score", sa.Double()),
        _required("faults", sa.JSON()),
        _required("reason", sa.Text()),
        _required("marked_by", sa.Text()),
        _required("created_at", sa.DateTime()),
    )
    with op.batch_alter_table("disputes") as disputes:
        disputes.alter_column("attempt_id", existing_type=sa.String(64), nullable=True)
        disputes.add_column(sa.Column("answer_id", sa.Integer()))
        disputes.add_column(_required("reply", sa.Text(), server_default=""))
        disputes.create_foreign_key("fk_disputes_answer_id", "exam_answers", ["answer_id"], ["id"], ondelete="CASCADE")
        disputes.create_index("ix_disputes_answer_id", ["answer_id"])


def _adopt_assigned_sets() -> None:
    """Each assigned set becomes an assignment of the same name, open to everyone, with the attempts made for it."""
    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection)
    sets, attempts, learners, turns = (schema.tables[name] for name in ("case_sets", "attempts", "learners", "turns"))

    def insert(table: str, **values: object) -> Any:
        return connection.execute(schema.tables[table].insert().values(values)).inserted_primary_key[0]  # type: ignore[index]

    def adopt_answer(attempt: Any, sitting_id: int) -> None:
        submission = connection.scalar(
            sa.select(turns.c.submission).where(turns.c.attempt_id == attempt.id).order_by(turns.c.number.desc())
        )
        when = attempt.completed_at
        answer_id = insert(
            "exam_answers", sitting_id=sitting_id, case_id=attempt.case_id, submission=submission, created_at=when
        )
        score = _score(attempt.state)
        insert(
            "marks",
            answer_id=answer_id,
            kind="first",
            score=score,
            faults=[],
            reason="",
            marked_by="",
            created_at=when,
        )
        disputes = schema.tables["disputes"]
        connection.execute(disputes.update().where(disputes.c.attempt_id == attempt.id).values(answer_id=answer_id))

    cases = schema.tables["cases"]
    retired = set(connection.scalars(sa.select(cases.c.id).where(cases.c.retired)))
    every_attempt = connection.execute(
        sa.select(attempts, learners.c.name.label("learner")).join(learners).order_by(attempts.c.started_at)
    ).all()
    for case_set in connection.execute(sa.select(sets).where(sets.c.assigned_as.is_not(None))).all():
        exam = case_set.assigned_as == "exam"
        case_ids = [each for each in case_set.case_ids if each not in retired] or case_set.case_ids
        assignment_id = insert(
            "assignments",
            name=case_set.name,
            set_name=case_set.name,
            case_ids=case_ids,
            exam=exam,
            report=False,
            gate="default",
            groups=[],
            arms=[],
            extra_minutes={},
            owner="",
            revision=1,
        )
        sittings: dict[str, int] = {}
        answered: set[tuple[str, str]] = set()
        for attempt in every_attempt:
            options = attempt.state.get("options", {})
            if options.get("case_set") != case_set.name or (options.get("mode") == "exam") != exam:
                continue
            if attempt.learner not in sittings:
                sittings[attempt.learner] = insert(
                    "sittings",
                    assignment_id=assignment_id,
                    learner=attempt.learner,
                    case_ids=case_ids,
                    started_at=attempt.started_at,
                )
            insert("assigned_attempts", attempt_id=attempt.id, sitting_id=sittings[attempt.learner])
            if exam and attempt.completed_at and (attempt.learner, attempt.case_id) not in answered:
                answered.add((attempt.learner, attempt.case_id))
                adopt_answer(attempt, sittings[attempt.learner])


def _score(state: dict[str, Any]) -> float:
    """As the learner was told at the time: the share of lesions boxed and named, or a normal film called normal."""
    if not state["lesions"]:
        return float(state["outcome"] == "solved")
    found = [lesion for lesion in state["lesions"] if lesion["iou"] is not None and lesion["named_as"]]
    return len(found) / len(state["lesions"])
