import sys

import pytest

import start


@pytest.mark.parametrize(
    ("platform", "nvidia", "environment", "build"),
    [
        ("linux", False, {}, "cpu"),
        ("linux", True, {}, None),
        ("linux", False, {"HILUM_OFFLINE": "1"}, None),
        ("win32", True, {}, "auto"),
        ("win32", False, {}, None),
        ("darwin", False, {}, None),
    ],
)
def test_the_build_of_pytorch_suits_the_machine(platform, nvidia, environment, build):
    assert start.torch_build(platform, nvidia, environment) == build


def test_the_default_build_stands_in_and_a_second_start_installs_nothing(tmp_path, monkeypatch, capsys):
    ran = []
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "PROGRAMS", start.Path(sys.executable).parent)
    monkeypatch.setattr(start, "torch_build", lambda *_: "cpu")
    monkeypatch.setattr(start, "_succeeds", lambda *command: ran.append(command) or command[0] != "uv")
    start.install()
    start.install()
    assert [command[0] for command in ran] == ["pip", "uv", "pip"]
    assert "requirements.txt" in ran[-1]
    assert "can't be reached" in capsys.readouterr().out
