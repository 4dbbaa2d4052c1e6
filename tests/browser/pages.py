"""What a user does in the browser."""

import hashlib
import io
from contextlib import contextmanager
from fnmatch import fnmatch

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.callers import PASSWORD

WAIT_MS = 90_000
SECTIONS = {"Practice": "tutor", "Path": "learn", "Assigned": "course", "Progress": "progress"}  # their elements' ids


class Visit:
    in_front = None

    def __init__(self, browser, url, account=None, **options):
        self.url, self.faults = url, []
        self.page = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options).new_page()
        self.page.set_default_timeout(WAIT_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda line: line.type == "error" and self.faults.append(f"{line.text} {line.location}")
        )
        self.page.on(
            "request",
            lambda request: request.url.startswith((url, "data:", "blob:")) or self.faults.append(request.url),
        )
        if account:
            self.page.goto(url)
            self.page.get_by_label("Name").fill(account)
            self.page.get_by_label("Password").fill(PASSWORD)
            self.press("Sign in")
            self.page.wait_for_url(f"{url}/")
        self.open()

    @property
    def page(self):
        """Brought to the front, as Chromium draws a hidden page once a second and each click waits for two frames."""
        if Visit.in_front is not self._page and not self._page.is_closed():
            Visit.in_front = self._page
            self._page.bring_to_front()
        return self._page

    @page.setter
    def page(self, page):
        self._page = page

    @contextmanager
    def leaving(self):
        """Gradio logs errors as it cuts its own streams on the way out, and those aren't faults."""
        so_far = len(self.faults)
        yield
        del self.faults[so_far:]

    def leave(self):
        """Do this before the server stops, or the page will report it gone."""
        with self.leaving():
            self.page.goto("about:blank")

    def open(self, url=None, lands_on="explain"):
        self.leave()
        self.page.goto(url or self.url)
        self.tab = lands_on
        expect(self.log.locator(".scroller, .start")).to_be_visible()

    @property
    def viewer(self):
        return self.page.locator(f"#{self.tab}-viewer")

    @property
    def log(self):
        return self.page.locator(f"#{self.tab}-log")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, place):
        """A tab, or a section of the Tutor tab."""
        self.page.get_by_role("tab", name="Tutor" if place in SECTIONS else place).click()
        if place in SECTIONS:
            self.page.locator("#tutor-sections").get_by_role("button", name=place).click()
        self.tab = SECTIONS.get(place, place.lower())

    def choose(self, dropdown, option):
        self.page.get_by_label(dropdown, exact=True).click()
        self.page.get_by_role("option", name=option).first.click()

    def showing_another_film(self, action):
        """Do `action`, and wait until the film that it opens is on the screen."""
        # A response's own `finished` waits for ever if a reload drops the request.
        with self.page.expect_request_finished(lambda request: fnmatch(request.url, "*/media/*first*")) as fetched:
            action()
        expect(self.viewer.locator("canvas.original")).to_have_attribute("data-ready", "true")
        return self.page.request.get(fetched.value.url.partition("?")[0])

    def upload(self, path):
        return self.showing_another_film(lambda: self.page.locator("#film-upload input").set_input_files(path))

    def pick_sample(self, name):
        return self.showing_another_film(self.page.locator("#explain-samples .tile", has_text=name).last.click)

    def send(self, question):
        self.page.get_by_placeholder("Ask about this film").fill(question)
        self.press("Ask")

    def ask(self, question):
        before = self.log.locator(".answer").count()
        self.send(question)
        expect(self.log.locator(".answer")).to_have_count(before + 1)
        return self.log.locator(".answer").last

    def next_case(self, services):
        """The case that was dealt, recognised by its pixels, as the page doesn't say which it is."""
        shown = np.asarray(Image.open(io.BytesIO(self.showing_another_film(lambda: self.press("Next case")).body())))
        if not hasattr(services, "by_pixels"):
            films = ((case, services.cases.film(case).pixels) for case in services.cases.tutor_cases())
            services.by_pixels = {_digest(np.rint(pixels * 255).astype(np.uint8)): case for case, pixels in films}
        return services.by_pixels[_digest(shown)]

    def reply_to(self, action):
        before = self.log.locator(".reply").count()
        action()
        expect(self.log.locator(".reply")).to_have_count(before + 1)
        return self.log.locator(".reply").last

    def submit(self, text=""):
        self.page.get_by_placeholder("Name what you boxed").fill(text)
        return self.reply_to(lambda: self.press("Submit"))

    def mastery(self, skill):
        return float(self.page.locator(f"#tutor-skills [data-skill={skill}] progress").get_attribute("value"))

    def settle(self):
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def on_screen(self, x, y):
        """Where a point of the film is, measured from the canvas and not from the viewer's own arithmetic."""
        self.settle()
        film = self.viewer.locator("canvas.original").bounding_box()
        return film["x"] + x * film["width"], film["y"] + y * film["height"]

    def drag(self, x0, y0, x1, y1, button="left"):
        start, end = self.on_screen(x0, y0), self.on_screen(x1, y1)
        self.page.mouse.move(*start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up(button=button)


def _digest(pixels):
    return hashlib.sha256(pixels.tobytes()).digest()
