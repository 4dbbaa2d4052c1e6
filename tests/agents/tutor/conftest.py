import pytest

from scripts.driving.playing import Game, case_writer


@pytest.fixture(scope="package")
def bare(make_services):
    """A home with only the packaged film, so these tests need no data folder."""
    return make_services()


@pytest.fixture(scope="package")
def write_case(bare):
    return case_writer(bare)


@pytest.fixture
def game(bare, write_case):
    return lambda *key, tutor=None, **options: Game(bare, write_case(*key), tutor, **options)
