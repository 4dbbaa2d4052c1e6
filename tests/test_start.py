import subprocess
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


@pytest.mark.parametrize(
    ("python", "system", "machine", "macos", "words"),
    [
        ((3, 10), "linux", "x86_64", "", "3.11, 3.12 or 3.13"),
        ((3, 14), "linux", "x86_64", "", "3.11, 3.12 or 3.13"),
        ((3, 13), "darwin", "x86_64", "15.1", "Apple silicon"),
        ((3, 13), "darwin", "arm64", "13.6", "macOS 14"),
        ((3, 13), "win32", "win-arm64", "", "x64"),
    ],
)
def test_a_computer_with_no_wheels_is_told_so(python, system, machine, macos, words):
    assert words in start.unsupported(python, system, machine, macos)


def test_the_usual_computers_are_supported():
    assert start.unsupported((3, 11), "win32", "win-amd64", "") is None
    assert start.unsupported((3, 13), "darwin", "arm64", "14.0") is None


@pytest.mark.parametrize(("version", "rebuilt"), [("3.14.0", True), (".".join(map(str, sys.version_info[:3])), False)])
def test_an_environment_left_by_another_python_is_rebuilt(tmp_path, monkeypatch, version, rebuilt):
    made = []
    (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}\n")
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "PROGRAMS", start.Path(sys.executable).parent)
    monkeypatch.setattr(start, "_succeeds", lambda *_: True)
    monkeypatch.setattr(start.venv, "create", lambda _, clear, **__: made.append(clear))
    start.install()
    assert made == [True] * rebuilt


def test_the_quick_commands_start_without_the_libraries_that_are_slow_to_import(pytestconfig):
    slow = {"torch", "gradio", "scipy", "pydicom", "alembic", "httpx"}
    modules = "app, ui.cli.label, ui.cli.tutor, ui.cli.users, ui.cli.assignments"
    script = f"import {modules}, sys; print(sorted({slow} & set(sys.modules)))"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert loaded.stdout.strip() == "[]"
