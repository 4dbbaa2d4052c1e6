from pathlib import Path

import pytest

from tools.errors import ModelError
from tools.models.downloads import load_downloaded
from tools.models.roles import Setup


def library(*downloads):
    """As TorchXRayVision does: it downloads a missing file, then loads whatever is there."""
    pending = list(downloads)

    def load(folder):
        file = Path(folder, "net.pt")
        if not file.exists():
            file.write_text(pending.pop(0))
        if not file.read_text().startswith("weights"):
            raise RuntimeError("not a checkpoint")
        return file.read_text()

    return load


def test_a_bad_download_is_tried_again(tmp_path):
    setup, load = Setup("", "cpu", tmp_path, offline=False), library("<html>Sign in to the Wi-Fi", "weights")
    with pytest.raises(RuntimeError):
        load_downloaded(setup, "net.pt", load)
    assert load_downloaded(setup, "net.pt", load) == "weights"


def test_a_file_that_changes_never_serves(tmp_path):
    online, offline = (Setup("", "cpu", tmp_path, offline) for offline in (False, True))
    load_downloaded(online, "net.pt", library("weights"))
    (tmp_path / "net.pt").write_text("weights, with a flipped bit")
    with pytest.raises(ModelError, match="offline"):
        load_downloaded(offline, "net.pt", library())
    assert load_downloaded(online, "net.pt", library("weights")) == "weights"


def test_the_hosts_own_file_is_never_deleted(tmp_path):
    (tmp_path / "net.pt").write_text("something else")
    with pytest.raises(RuntimeError):
        load_downloaded(Setup(str(tmp_path), "cpu", tmp_path, offline=False), "net.pt", library())
    assert (tmp_path / "net.pt").exists()
