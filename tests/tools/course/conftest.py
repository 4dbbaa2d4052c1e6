import pytest

from tests.schools import write_case


@pytest.fixture
def host(make_services):
    return make_services()


@pytest.fixture
def cases(host):
    return [write_case(host, "effusion"), write_case(host, "mass"), write_case(host)]
