"""What a user does in the browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from typing import Any, Literal
from unittest.mock import patch

from playwright.sync_api import APIResponse, Browser, ConsoleMessage, Locator, Page, Request, expect

from scripts.driving.callers import PASSWORD
from tools.cases.case import Case

WAIT_MS = 90_000
SECTIONS = {"Practice": "tutor", "Path": "learn", "Assigned": "course", "Progress": "progress"}  # their elements' ids


class Visit:
    in_front: Page | None = None

    def __init__(self, browser: Browser, url: str, account: str | None = None, **options: Any) -> None:
        self.url, self.faults = url, list[str]()
        options.setdefault("viewport", {"width": 1366, "height": 768})
        self.page = browser.new_context(**options).new_page()
        self.page.set_default_timeout(WAIT_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

        def note_error(line: ConsoleMessage) -> None:
            if line.type == "error":
                self.faults.append(f"{line.text} {line.location}")

        def note_other_site(request: Request) -> None:
            if not request.url.startswith((url, "data:", "blob:")):
                self.faults.append(request.url)

        self.page.on("console", note_error)
        self.page.on("request", note_other_site)
        if account:
            self.page.goto(url)
            self.page.get_by_label("Name").fill(account)
            self.page.get_by_label("Password").fill(PASSWORD)
            self.press("Sign in")
            self.page.wait_for_url(f"{url}/")
        self.open()

    @property
    def page(self) -> Page:
        """Brought to the front, as Chromium draws a hidden page once a second and each click waits for two frames."""
        if Visit.in_front is not self._page and not self._page.is_closed():
            Visit.in_front = self._page
            self._page.bring_to_front()
        return self._page

    @page.setter
    def page(self, page: Page) -> None:
        self._page = page

    @contextmanager
    def leaving(self) -> Iterator[None]:
        """Gradio logs errors as it cuts its own streams on the way out, and those aren't faults."""
        so_far = len(self.faults)
        yield
        del self.faults[so_far:]

    def leave(self) -> None:
        """Do this before the server stops, or the page will report it gone."""
        with self.leaving():
            self.page.goto("about:blank")

    def open(self, url: str | None = None, lands_on: str = "explain") -> None:
        self.leave()
        self.page.goto(url or self.url)
        self.tab = lands_on
        expect(self.log.locator(".scroller, .start")).to_be_visible()

    @property
    def viewer(self) -> Locator:
        return self.page.locator(f"#{self.tab}-viewer")

    @property
    def log(self) -> Locator:
        return self.page.locator(f"#{self.tab}-log")

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, place: str) -> None:
        """A tab, or a section of the Tutor tab."""
        self.page.get_by_role("tab", name="Tutor" if place in SECTIONS else place).click()
        if place in SECTIONS:
            self.page.locator("#tutor-sections").get_by_role("button", name=place).click()
        self.tab = SECTIONS.get(place, place.lower())

    def choose(self, dropdown: str, option: str) -> None:
        self.page.get_by_label(dropdown, exact=True).click()
        self.page.get_by_role("option", name=option).first.click()

    def showing_another_film(self, action: Callable[[], object]) -> APIResponse:
        """Do `action`, and wait until the film that it opens is on the screen."""
        # A response's own `finished` waits for ever if a reload drops the request.
        with self.page.expect_request_finished(lambda request: fnmatch(request.url, "*/media/*first*")) as fetched:
            action()
        expect(self.viewer.locator("canvas.original")).to_have_attribute("data-ready", "true")
        return self.page.request.get(fetched.value.url.partition("?")[0])

    def upload(self, path: Any) -> APIResponse:
        return self.showing_another_film(lambda: self.page.locator("#film-upload input").set_input_files(path))

    def pick_sample(self, name: str) -> APIResponse:
        return self.showing_another_film(self.page.locator("#explain-samples .tile", has_text=name).last.click)

    def send(self, question: str) -> None:
        self.page.get_by_placeholder("Ask about this film").fill(question)
        self.press("Ask")

    def ask(self, question: str) -> Locator:
        before = self.log.locator(".answer").count()
        self.send(question)
        expect(self.log.locator(".answer")).to_have_count(before + 1)
        return self.log.locator(".answer").last

    def reply_to(self, action: Callable[[], object]) -> Locator:
        before = self.log.locator(".reply").count()
        action()
        expect(self.log.locator(".reply")).to_have_count(before + 1)
        return self.log.locator(".reply").last

    def submit(self, text: str = "") -> Locator:
        self.page.get_by_placeholder("Name what you boxed").fill(text)
        return self.reply_to(lambda: self.press("Submit"))

    def mastery(self, skill: str) -> float:
        return self.page.locator(f"#tutor-skills [data-skill={skill}] progress").evaluate("(bar) => bar.value")

    def settle(self) -> None:
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the film is, measured from the canvas and not from the viewer's own arithmetic."""
        self.settle()
        film = self.viewer.locator("canvas.original").bounding_box()
        if film is None:
            raise LookupError("No film is on the screen.")
        return film["x"] + x * film["width"], film["y"] + y * film["height"]

    def drag(
        self, x0: float, y0: float, x1: float, y1: float, button: Literal["left", "middle", "right"] = "left"
    ) -> None:
        start, end = self.on_screen(x0, y0), self.on_screen(x1, y1)
        self.page.mouse.move(*start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up(button=button)


def deal(user: Visit, case: Case) -> Case:
    """Opens this case in the Tutor tab. The app must be running in this process."""
    if user.tab != "tutor":
        user.go_to("Tutor")
    with patch("agents.tutor.tutor.choose_case", lambda *_: case):
        user.showing_another_film(lambda: user.press("Next case"))
    return case


def say(user: Visit, text: str = "") -> Locator:
    user.page.get_by_label("Your reading").fill(text)
    return user.reply_to(lambda: user.press("Submit"))
