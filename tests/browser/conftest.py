import shutil
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.driving.pages import WAIT_MS, Visit
from scripts.servers import running_app

UNWANTED_FEATURES = (
    # Each new window would load two pages of its own, for the address bar, which takes a second.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,"
    # Chromium heeds only the last such list, so this repeats Playwright's own.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "HttpsFirstBalancedModeAutoEnable,PaintHolding,SuppressFullscreenFromUnfocusedView,"
    "ThirdPartyStoragePartitioning,AimEnabled,PreconnectToSearch,"
    "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    f"--disable-features={UNWANTED_FEATURES}",
]


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium isn't on PATH")
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="package")
def app(browser, starter, tmp_path_factory, pytestconfig):
    """With no data folder it has only the packaged film, "Mass". A test that needs another also asks for `data`."""
    hilum = {"command": sys.executable, "arguments": ["-m", "tests.dealing"], "cwd": pytestconfig.rootpath}
    settings = {"starter": starter} if starter else {}
    with running_app(tmp_path_factory.mktemp("app"), **hilum, **settings) as url:
        yield url


@pytest.fixture
def visit(browser):
    """Opens the app as a new visitor. A script error, or a request to another site, fails the test."""
    visits = []

    def start(url, **options):
        visits.append(Visit(browser, url, **options))
        return visits[-1]

    yield start
    for each in visits:
        each.page.context.close()
    assert [fault for each in visits for fault in each.faults] == []
