"""Takes the manual's pictures and the README's animations, from the real app in Chromium.

python -m scripts.screenshots, with HILUM_STARTER set to a folder of the starter films.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from scripts.driving.pages import Visit, deal, say
from scripts.servers import serving
from tools.services import Services
from tools.settings import Settings
from ui.server.application import create_app

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WINDOW = {"width": 1280, "height": 800}
ANIMATION_SIZE = (960, 600)
PATIENCE_MS = 300_000  # an edit is slow on a busy machine
PAINTED = """() => [...document.images].every((image) => image.complete || !image.checkVisibility())"""
ON_CLEAR_LUNG = (0.58, 0.2, 0.7, 0.32)


class Camera:
    def __init__(self, user: Visit) -> None:
        self._user = user
        self._frames: list[tuple[Image.Image, int]] = []

    def take(self, seconds: float, still: str = "") -> None:
        """A frame, to be shown for so long. With a name in `still`, it is also kept as a picture."""
        page = self._user.page
        page.wait_for_function(PAINTED)
        page.wait_for_timeout(1000)  # colours fade in
        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        self._frames.append((image.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS), round(1000 * seconds)))
        if still:
            image.save(IMAGES / f"{still}.jpg", quality=72, optimize=True)

    def save(self, name: str) -> None:
        (first, *rest), durations_ms = zip(*self._frames, strict=True)
        first.save(IMAGES / f"{name}.webp", save_all=True, append_images=rest, duration=durations_ms, quality=65)


def explain(user: Visit) -> None:
    camera, answers = Camera(user), user.log.locator(".answer")
    expect(user.page.locator("#explain-samples .tile").first).to_be_visible()
    camera.take(2.5)
    user.showing_another_film(user.page.locator("#explain-samples .offer").click)
    expect(answers).to_have_count(2)
    expect(user.viewer.locator("canvas.edited")).to_have_attribute("data-ready", "true")

    def wipe_to(key: str) -> None:
        user.viewer.locator(".wipe").press(key)
        user.viewer.locator(".wipe").blur()

    scroll_to = "(said) => { said.parentElement.scrollTop = said.offsetTop - 8; }"
    wipe_to("End")
    user.log.locator(".said").first.evaluate(scroll_to)
    camera.take(3)
    user.log.locator(".said").last.evaluate(scroll_to)
    wipe_to("Home")
    camera.take(2, still="explain")
    for key, seconds in (("End", 1), ("Home", 3)):
        wipe_to(key)
        camera.take(seconds)
    camera.save("explain")


def tutor(user: Visit, services: Services) -> None:
    camera = Camera(user)
    user.go_to("Tutor")
    expect(user.log.locator(".start")).to_be_visible()
    camera.take(2)
    cases = (case for case in services.cases.tutor_cases() if case.findings == ("effusion",) and case.description)
    case = deal(user, next(case for case in cases if len(case.key) == 1 and case.view == "PA"))
    camera.take(2)
    user.drag(*ON_CLEAR_LUNG)
    say(user, "a nodule?")
    camera.take(3)
    user.press("Delete")
    user.reply_to(lambda: user.press("Hint"))
    x0, y0, x1, y1 = case.key[0].box
    user.drag(x0 + 0.02, y0 + 0.02, x1 - 0.01, y1 - 0.02)
    user.page.get_by_label("Your reading").fill("pleural effusion, no pneumothorax")
    expect(user.page.locator("hilum-read-back li")).to_have_count(2)
    camera.take(3)
    user.reply_to(lambda: user.press("Submit"))
    expect(user.log.locator(".close-up")).to_be_attached()
    expect(user.log).not_to_contain_text("Looking for a version")
    camera.take(3, still="tutor")
    user.log.locator(".close-up").scroll_into_view_if_needed()
    camera.take(4)
    camera.save("tutor")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        services = Services(Settings(home=Path(home), offline=True))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        expect.set_options(timeout=PATIENCE_MS)
        with serving(create_app(services)) as url:
            user = Visit(browser, url, viewport=WINDOW, reduced_motion="reduce")
            explain(user)
            tutor(user, services)
            user.leave()


if __name__ == "__main__":
    main()
