from datetime import timedelta

from sqlalchemy import update

from tools.store.demo_visitors import forget_demo_visitors, visitor_name
from tools.store.records import Record, all_records
from tools.store.tables import AttemptRow, LearnerRow, utc_now
from ui.server.access import Access


def test_only_a_demos_idle_visitors_are_forgotten(make_services):
    services = make_services()
    database, case = services.database, services.cases.tutor_cases()[0]
    idle, back, laptop = (visitor_name(Access(services, True, demo).new_token()) for demo in (True, True, False))
    for name in (idle, back, laptop, "ada"):
        Record(database, name).start(case.id, {})
    long_ago = utc_now() - timedelta(days=31)
    with database.transaction() as session:
        session.execute(update(LearnerRow).values(created_at=long_ago))
        session.execute(update(AttemptRow).values(opened_at=long_ago))
    Record(database, back).start(case.id, {})

    forget_demo_visitors(database, idle_days=30)
    assert list(all_records(database)) == [back, laptop, "ada"]
