import json

import pytest
from playwright.sync_api import expect

from tools.film.files import encode_png
from tools.film.geometry import resize


def sent_boxes(user):
    """The boxes that reach Python with a question."""
    with user.page.expect_request("**/queue/join*") as request:
        user.ask("hello")
    return json.loads(request.value.post_data)["data"][0]["boxes"]


def near(*boxes):
    return [pytest.approx(box, abs=0.006) for box in boxes]


@pytest.mark.parametrize(("shape", "window"), [((400, 800), (1366, 768)), ((800, 400), (820, 1100))])
def test_boxes_are_in_film_coordinates_at_any_zoom_size_and_shape(visit, app, rg1, tmp_path, shape, window):
    (tmp_path / "film.png").write_bytes(encode_png(resize(rg1.pixels, shape)))
    user = visit(app)
    user.upload(tmp_path / "film.png")
    user.press("Box")
    user.drag(0.1, 0.2, 0.3, 0.4)
    user.page.set_viewport_size({"width": window[0], "height": window[1]})
    user.page.mouse.move(*user.on_screen(0.6, 0.6))
    for _ in range(4):
        user.page.mouse.wheel(0, -120)
    expect(user.viewer.locator(".readout")).to_contain_text("261%")
    user.drag(0.6, 0.6, 0.58, 0.57, "middle")
    user.drag(0.66, 0.65, 0.55, 0.56)
    assert sent_boxes(user) == near([0.1, 0.2, 0.3, 0.4], [0.55, 0.56, 0.66, 0.65])


def test_boxes_are_moved_resized_deleted_and_undone(visit, app):
    user = visit(app)
    user.pick_sample("Mass")
    user.press("Box")
    user.drag(0.2, 0.2, 0.4, 0.4)
    user.drag(0.3, 0.3, 0.4, 0.35)
    user.drag(0.5, 0.45, 0.6, 0.7)
    assert sent_boxes(user) == near([0.3, 0.25, 0.6, 0.7])

    user.viewer.locator(".stage").focus()
    for key in ("Backspace", "Control+z", "Enter", "ArrowLeft", "ArrowLeft", "Shift+ArrowDown"):
        user.page.keyboard.press(key)
    assert sent_boxes(user) == near([0.3, 0.25, 0.6, 0.7], [0.4, 0.42, 0.56, 0.59])


def test_touch_draws_and_pinches(visit, app):
    user = visit(app, has_touch=True)
    user.pick_sample("Mass")
    user.press("Box")
    devtools = user.page.context.new_cdp_session(user.page)

    def touch(*frames):
        points = [
            [dict(zip("xy", user.on_screen(*p), strict=True), id=i) for i, p in enumerate(frame)] for frame in frames
        ]
        for kind, touches in zip(("touchStart", "touchMove", "touchEnd"), (*points, []), strict=True):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    touch([(0.2, 0.3)], [(0.4, 0.5)])
    touch([(0.6, 0.5), (0.7, 0.5)], [(0.55, 0.5), (0.75, 0.5)])
    expect(user.viewer.locator(".readout")).to_contain_text("200%")
    assert sent_boxes(user) == near([0.2, 0.3, 0.4, 0.5])


def test_window_invert_ruler_and_reset(visit, app, data):
    user = visit(app)
    user.upload(data / "radiographs/chest_dx_mono1_j2k.dcm")

    def grey():
        user.settle()
        return user.viewer.locator("canvas.original").evaluate(
            "(c) => c.getContext('2d').getImageData(600, 700, 1, 1).data[0]"
        )

    plain = grey()
    user.viewer.locator(".stage").press("i")
    assert grey() == 255 - plain
    user.page.keyboard.press("i")
    user.drag(0.5, 0.5, 0.5, 0.6)
    assert grey() < plain - 10
    user.page.keyboard.press("m")
    user.drag(0.25, 0.5, 0.75, 0.5)
    user.settle()
    length, unit = user.viewer.locator(".ruler text").text_content().split()
    assert (float(length), unit) == (pytest.approx(1000 * 0.16, abs=1), "mm")
    user.page.keyboard.press("Space")
    assert grey() == plain


def test_a_cases_film_arrives_small_and_is_fetched_whole_on_zooming(visit, app):
    user, replies = visit(app), []
    user.go_to("Tutor")
    user.page.on("response", lambda reply: replies.append(reply))
    film = user.showing_another_film(lambda: user.press("Next case")).url

    def kinds():
        return [reply.headers["content-type"] for reply in replies if reply.url.startswith(film)]

    user.page.mouse.move(*user.on_screen(0.5, 0.5))
    assert kinds() == ["image/jpeg"]
    with user.page.expect_response(film):
        user.page.mouse.wheel(0, -120)
    assert kinds() == ["image/jpeg", "image/png"]
