"""Drafts, publishing and fully read cases; what is known of each film; what a mark was read from; removed accounts."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    # In place: to rebuild a table, SQLite drops it, and with it every row that refers to it.
    op.add_column("cases", sa.Column("published", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("cases", sa.Column("film_deleted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("cases", sa.Column("history_invented", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("cases", sa.Column("grade", sa.Text()))
    for name in ("description", "trap", "signed_by"):
        op.add_column("cases", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    for name in ("sightings", "questions", "topics"):
        op.add_column("cases", sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    for name in ("report", "recipe", "shipped"):
        op.add_column("cases", sa.Column(name, sa.JSON()))
    op.add_column("assignments", sa.Column("draft", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("findings", sa.Column("parent", sa.Text()))
    op.add_column("findings", sa.Column("earlier", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("marks", sa.Column("reading", sa.JSON()))
    op.add_column("attempts", sa.Column("score", sa.Double()))
    op.create_index("ix_attempts_case_id", "attempts", ["case_id"])
    op.create_table(
        "films",
        sa.Column("sha256", sa.String(64), primary_key=True),
        sa.Column("likeness", sa.LargeBinary()),
        sa.Column("text", sa.Text()),
        sa.Column("found", sa.JSON(), nullable=False),
        sa.Column("blanked", sa.JSON(), nullable=False),
        sa.Column("successor", sa.Text()),
    )
    op.create_table(
        "removed_accounts",
        sa.Column("name", sa.String(200), primary_key=True),
        sa.Column("full_name", sa.Text(), nullable=False),
    )
    # Where there are accounts, a record that has none is taken for one whose account was removed.
    op.execute(
        "INSERT INTO removed_accounts (name, full_name) "
        "SELECT name, '' FROM (SELECT name FROM learners UNION SELECT learner FROM sittings) AS records "
        "WHERE name NOT IN (SELECT name FROM accounts) AND EXISTS (SELECT 1 FROM accounts)"
    )
