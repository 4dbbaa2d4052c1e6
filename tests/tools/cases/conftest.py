import pytest

from tools.cases import film_store


@pytest.fixture(autouse=True)
def _no_search_for_text(monkeypatch):
    """It takes a second a film, and these tests import hundreds. test_burnt_in_names.py puts it back."""
    monkeypatch.setattr(film_store, "find_text", lambda _film: ())
