"""The wheel, installed away from the source, runs both tabs as the Dockerfile starts it."""

import json
import re
import shutil
import site
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from scripts.servers import running_app
from tools.cases.fallback import packaged_film

ROOT = Path(__file__).parents[2]


def docker(instruction):
    return json.loads(re.search(rf"^{instruction} (\[.*\])$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])


def test_the_wheel_runs_both_tabs_from_another_folder(visit, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    ignored = shutil.ignore_patterns("*.egg-info", "__pycache__", *(ROOT / ".dockerignore").read_text().split())
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    quickly = ["--no-isolation", "-C--build-option=--compression=stored"]  # the weights take long to compress
    subprocess.run([sys.executable, "-m", "build", "-q", "--wheel", *quickly, "-o", tmp_path, source], check=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = (file for folder in ("assets", "tools", "agents", "ui") for file in (source / folder).rglob("*"))
    assert {file.relative_to(source).as_posix() for file in files if file.is_file()} - packed == set()
    shutil.rmtree(source)

    # It borrows this environment's dependencies. A path in a .pth file doesn't bring the editable Hilum with them.
    venv.create(tmp_path / "env")
    python, [packages] = tmp_path / "env/bin/python", (tmp_path / "env/lib").glob("*/site-packages")
    install = ["--python", python, "install", "-q", "--no-deps", "--no-index", *tmp_path.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    found = subprocess.check_output([python, "-c", "import assets; print(assets.__file__)"], cwd=tmp_path, text=True)
    assert found.startswith(str(packages))

    command = tmp_path / "env/bin" / docker("ENTRYPOINT")[0]
    arguments = [argument.replace("0.0.0.0", "127.0.0.1") for argument in docker("CMD")]
    with running_app(tmp_path / "home", arguments=arguments, command=command, cwd=tmp_path) as url:
        user = visit(url)
        user.upload(packaged_film("RG1_UNCR.dcm"))
        expect(user.ask("Remove the mass")).to_contain_text("mass")
        expect(user.log.locator(".gallery .tile").first).to_be_attached()
        user.go_to("Tutor")
        user.showing_another_film(lambda: user.press("Next case"))
        user.drag(0.69, 0.3, 0.79, 0.42)
        expect(user.submit("mass")).to_contain_text("on it")
        check = [part.replace("http://127.0.0.1:7860", url) for part in docker(r"HEALTHCHECK \S+ CMD")[1:]]
        subprocess.run([python, *check], check=True)
        user.leave()
