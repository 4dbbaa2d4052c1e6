import pytest


@pytest.fixture(autouse=True)
def whole_pictures(monkeypatch):
    """The scripted films show no chest to be searched for."""
    monkeypatch.setattr("tools.vision.hanging.find_chest", lambda picture, _models: picture)
