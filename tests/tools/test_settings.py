import pytest

from tools.errors import InputError
from tools.settings import Settings


@pytest.mark.parametrize(("name", "form"), [("HILUM_VISION_URL", "%s"), ("HILUM_ROLE_URLS", '{"classify": "%s"}')])
def test_films_leave_the_computer_unencrypted_only_if_the_host_says_so(monkeypatch, name, form):
    for safe in ("http://127.0.0.1:7870", "http://localhost/v1", "http://[::1]:7870", "https://gpu.invalid"):
        monkeypatch.setenv(name, form % safe)
        Settings.load()
    monkeypatch.setenv(name, form % "http://gpu.invalid:7870")
    with pytest.raises(InputError, match=f"{name}.*unencrypted"):
        Settings.load()
    monkeypatch.setenv("HILUM_PLAIN_HTTP", "1")
    assert Settings.load().plain_http
