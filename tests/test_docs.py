import re
from pathlib import Path

import pytest
from typer.main import get_command

from tools.models.registry import BACKENDS
from tools.settings import Settings
from ui.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text()


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands(command, name="hilum"):
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}") if hasattr(inner, "commands") else [f"{name} {word}"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_named_modules_exist(page):
    text = page.read_text()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    for module in re.findall(r"`((?:agents|tools|ui|scripts)/[\w/.]+)`", text):
        assert (ROOT / module).exists() or module.endswith("mine.py"), module


def test_the_reference_lists_every_setting_and_command():
    named = [*(f"HILUM_{name.upper()}" for name in Settings.model_fields), *commands(get_command(cli))]
    assert "hilum users add" in named
    assert [name for name in named if f"`{name}" not in REFERENCE] == []


def test_every_command_in_the_reference_exists():
    documented = set(re.findall(r"`(hilum(?: [a-z]+)+)", REFERENCE))
    assert documented == set(commands(get_command(cli)))


def test_every_backend_that_a_host_can_choose_is_documented():
    page = (ROOT / "docs/models.md").read_text()
    assert [backend.id for backend in BACKENDS if not backend.light and f"`{backend.id}`" not in page] == []
