import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tools.errors import InputError, StoreError
from tools.settings import Settings
from tools.store.database import Database
from tools.store.records import Record
from tools.store.tables import Base


def test_the_migrations_build_the_schema_that_the_code_declares(on_each_database):
    with on_each_database.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_newer_database_is_refused(tmp_path):
    with Database(None, tmp_path).transaction() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer Hilum"):
        Database(None, tmp_path)


def test_one_learner_cannot_reach_anothers_attempt(make_services):
    services = make_services()
    attempt = Record(services.database, "first").start(services.cases.tutor_cases()[0].id, {})
    with pytest.raises(InputError):
        Record(services.database, "second").attempt(attempt.id)


def test_settings_come_from_a_file_and_the_environment_wins(tmp_path, monkeypatch):
    (tmp_path / "hilum.toml").write_text('HILUM_OFFLINE = true\nHILUM_LLM_MODEL = "file"\nHILUM_MODELS = ["sam"]\n')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HILUM_LLM_MODEL", "environment")
    settings = Settings.load()
    assert (settings.offline, settings.llm_model, settings.models) == (True, "environment", ("sam",))
    (tmp_path / "hilum.toml").write_text("HILUM_OFLINE = true\n")
    with pytest.raises(InputError, match="HILUM_OFLINE"):
        Settings.load()
