"""A daily allowance of language-model calls. It is in the database, so a restart or a second process adds none."""

from contextlib import suppress

from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from tools.errors import ModelError, StoreError
from tools.store.database import Database
from tools.store.tables import LanguageUseRow, utc_now


def spend_call(database: Database, most_a_day: int) -> None:
    today = utc_now().date()
    left = LanguageUseRow.day == today, LanguageUseRow.calls < most_a_day
    try:
        with suppress(IntegrityError), database.transaction() as session:
            session.add(LanguageUseRow(day=today, calls=0))
        with database.transaction() as session:
            spent = session.connection().execute(
                update(LanguageUseRow).where(*left).values(calls=LanguageUseRow.calls + 1)
            )
    except StoreError:
        raise ModelError("The language model's calls can't be counted, so it wasn't asked.") from None
    if not spent.rowcount:
        raise ModelError("Today's allowance of language-model calls is used up.")
