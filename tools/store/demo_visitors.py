"""The records that a public demo's visitors leave behind, and their expiry."""

from datetime import timedelta

from sqlalchemy import delete, exists

from tools.store.accounts import anonymous_learner
from tools.store.database import Database
from tools.store.tables import AttemptRow, DrillRow, LearnerRow, utc_now

# A demo marks the tokens that it hands out, so that a record made in the same home outside a demo never expires.
DEMO_TOKEN_MARK = "demo."
_DEMO_NAME_MARK = "demo:"


def visitor_name(token: str) -> str:
    mark = _DEMO_NAME_MARK if token.startswith(DEMO_TOKEN_MARK) else ""
    return mark + anonymous_learner(token)


def forget_demo_visitors(database: Database, idle_days: float) -> None:
    since = utc_now() - timedelta(days=idle_days)
    practised = exists().where(AttemptRow.learner_id == LearnerRow.id, AttemptRow.opened_at > since)
    drilled = exists().where(DrillRow.learner_id == LearnerRow.id, DrillRow.created_at > since)
    from_a_demo = LearnerRow.name.startswith(f"{_DEMO_NAME_MARK}visitor:")
    with database.transaction() as session:
        session.execute(delete(LearnerRow).where(from_a_demo, LearnerRow.created_at <= since, ~practised, ~drilled))
