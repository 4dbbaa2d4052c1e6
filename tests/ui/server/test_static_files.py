import os

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from starlette.testclient import TestClient

from ui.server.static_files import PackedFiles, PackedPage


@pytest.fixture
def script(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "secret.js").write_text("outside")
    (tmp_path / "web" / "a.js").write_text("let a = 1;\n" * 100)
    return tmp_path / "web" / "a.js"


@pytest.fixture
def browser(script):
    return TestClient(Starlette(routes=[Mount("/web", PackedFiles(script.parent))]))


def test_a_script_arrives_whole_with_or_without_gzip(browser, script):
    packed, plain = (browser.get("/web/a.js", headers={"Accept-Encoding": how}) for how in ("gzip", "identity"))
    assert packed.text == plain.text == script.read_text()
    assert int(packed.headers["content-length"]) < 100 < int(plain.headers["content-length"])
    assert packed.headers["content-type"].startswith("text/javascript")
    assert [browser.get(f"/web/{path}").status_code for path in ("b.js", "%2e%2e/secret.js")] == [404, 404]


def test_a_browser_keeps_a_script_only_until_it_changes(browser, script):
    first = browser.get("/web/a.js")
    asking = {"If-None-Match": first.headers["etag"]}
    assert first.headers["cache-control"] == "no-cache"
    assert browser.get("/web/a.js", headers=asking).status_code == 304
    script.write_text("let b;")
    os.utime(script, (1, 1))
    assert browser.get("/web/a.js", headers=asking).text == "let b;"


def test_the_page_is_built_once_for_each_address_that_it_is_asked_at():
    built = []

    def page(request):
        built.append(request.headers.get("x-forwarded-host", request.url.hostname))
        return HTMLResponse(f"at {built[-1]}", 500 if request.query_params else 200)

    browser = TestClient(PackedPage(Starlette(routes=[Route("/", page)])))
    visits = [{"Cookie": "a"}, {"Cookie": "b"}, {"X-Forwarded-Host": "proxy"}, {"Host": "other"}, {}]
    shown = [browser.get("/", headers=headers).text for headers in visits]
    assert shown == ["at testserver", "at testserver", "at proxy", "at other", "at testserver"]
    assert built == ["testserver", "proxy", "other"]
    assert [browser.get("/?failing").status_code for _ in range(2)] == [500, 500]
    assert len(built) == 5
