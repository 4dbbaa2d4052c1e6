"""Behind a real nginx, on a sub-path."""

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.driving.callers import PASSWORD
from scripts.servers import serving
from tests.servers import nginx
from tools.film.files import encode_png
from tools.film.geometry import resize
from ui.server.application import create_app

# Gradio asks for these at the root, whatever the sub-path. Nothing needs them, but a browser logs their absence.
AT_THE_ROOT = "location = /manifest.json { return 200 '{}'; } location = /favicon.ico { return 204; }"


@pytest.fixture
def hosted(make_services, monkeypatch):
    monkeypatch.setenv("GRADIO_ROOT_PATH", "/hilum")
    services = make_services()
    services.accounts.add("ada", PASSWORD, "learner")
    with serving(create_app(services)) as url:
        yield services, url


def location(upstream):
    return f"location /hilum {{ proxy_pass {upstream}; proxy_set_header Host $host; proxy_buffering off; }}"


def test_a_proxy_may_keep_the_sub_path(hosted):
    with nginx(location(hosted[1])) as url:
        page = httpx.get(f"{url}/hilum", follow_redirects=True)
        assert page.url == f"{url}/hilum/login"
        assert httpx.get(f"{url}/hilum/health").json()["status"] == "ok"


def test_a_visit_through_a_proxy_that_strips_the_sub_path_and_the_port(hosted, visit, rg1, tmp_path):
    services, upstream = hosted
    small, large = tmp_path / "small.png", tmp_path / "large.png"
    small.write_bytes(encode_png(resize(rg1.pixels, (512, 482))))
    large.write_bytes(encode_png(np.random.default_rng(0).random((1200, 1200), np.float32)))
    with nginx(location(f"{upstream}/").replace("/hilum", "/hilum/"), AT_THE_ROOT) as url:
        user = visit(f"{url}/hilum", account="ada")
        user.upload(small)
        expect(user.ask("Is there a mass?")).to_contain_text("mass", ignore_case=True)
        assert user.faults == []

        with user.leaving():
            user.page.locator("#film-upload input").set_input_files(large)
            expect(user.page.get_by_text("client_max_body_size")).to_be_visible()

            services.accounts.change("ada", PASSWORD)  # which ends her sign-ins
            user.send("And an effusion?")
            expect(user.page.locator("#connection-advice")).to_contain_text("Your sign-in has ended")
            user.page.get_by_role("button", name="Sign out").press("Enter")  # an error message lies over it
            user.page.wait_for_url(f"{url}/hilum/login")
        user.leave()
