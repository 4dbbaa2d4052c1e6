import functools
import gc
import os
from pathlib import Path
from uuid import uuid4

import pytest

from tests import shortcuts
from tests.servers import postgresql
from tools.cases.fallback import packaged_film
from tools.film.files import read_film
from tools.models.manager import Models
from tools.services import Services
from tools.settings import Settings
from tools.vision.study import Study

os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
for name in [name for name in os.environ if name.startswith("HILUM_") and name != "HILUM_TEST_DATA"]:
    del os.environ[name]
shortcuts.store_quickly()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two fixed groups of about equal length, so that each process runs the same tests in the same order."""
    for item in items:
        starts_the_app = item.nodeid.startswith(("tests/browser/", "tests/ui/"))
        item.add_marker(pytest.mark.xdist_group("app" if starts_the_app else "rest"))


def pytest_collection_finish():
    gc.freeze()  # or each full collection would search all that torch and Gradio import


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI: {report.longrepr[2]}"
    return report


def _data_folder():
    folder = os.environ.get("HILUM_TEST_DATA")
    return Path(folder) if folder and Path(folder).is_dir() else None


@pytest.fixture(scope="session")
def data():
    return _data_folder() or pytest.skip("HILUM_TEST_DATA doesn't name the data folder")


@pytest.fixture(scope="session")
def starter():
    """The starter films' folder, or None, for the tests that run with or without them."""
    folder = _data_folder()
    return folder and folder / "starter"


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    shortcuts.share_readings()
    return Models(Settings(home=tmp_path_factory.mktemp("models"), offline=True))


@pytest.fixture(scope="session")
def make_services(tmp_path_factory, models):
    """Services with a home of their own, and the models that are already loaded."""

    def make(**settings):
        services = Services(Settings(**{"home": tmp_path_factory.mktemp("home"), "offline": True} | settings))
        services.models = models
        return services

    return make


@pytest.fixture(scope="session")
def new_database():
    """A function from a name to the URL of an empty PostgreSQL database."""
    with postgresql() as database:
        yield database


@pytest.fixture(params=["sqlite", "postgresql"])
def on_each_database(request, make_services):
    """Services with nothing stored yet."""
    url = request.getfixturevalue("new_database")(f"test_{uuid4().hex}") if request.param == "postgresql" else None
    services = make_services(database_url=url)
    yield services
    services.database.close()


@pytest.fixture(scope="session")
def services(make_services, data):
    return make_services(starter=data / "starter")


@pytest.fixture(scope="session")
def rg1():
    return read_film(packaged_film("RG1_UNCR.dcm"))


@pytest.fixture(scope="session")
def sample(services):
    """The study of the sample film with this finding, or of the normal one. Results are shared between tests."""

    @functools.cache
    def study_of(finding=None):
        case = next(case for case in services.cases.samples() if case.findings == ((finding,) if finding else ()))
        return Study(services.cases.film(case), services.models)

    return study_of
