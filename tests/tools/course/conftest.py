import pytest

from tests.schools import write_case


@pytest.fixture
def host(on_each_database):
    return on_each_database


@pytest.fixture
def cases(host):
    return [write_case(host, "effusion"), write_case(host, "mass"), write_case(host)]
