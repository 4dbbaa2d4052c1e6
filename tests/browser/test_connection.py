"""A slow network reorders what the page gets."""

from playwright.sync_api import expect

from tools.film.files import encode_png


def test_a_question_sent_as_the_stream_of_replies_closes_is_answered(visit, app):
    user = visit(app)
    user.ask("What can you do?")
    held = []
    user.page.route("**/queue/data*", lambda route: held.append((route, route.fetch())), times=1)
    with user.page.expect_request("**/queue/data*"):
        user.page.get_by_role("tab", name="Teach").click()
    while not held:
        user.settle()
    user.go_to("Explain")
    with user.page.expect_response("**/queue/join*"):
        user.send("Is there a mass?")
    [(route, closed_stream)] = held
    assert "close_stream" in closed_stream.text()
    route.fulfill(response=closed_stream)
    expect(user.log.locator(".answer").last).to_contain_text("No film is open")


def test_a_film_chosen_before_the_scripts_have_loaded_opens(visit, app, rg1):
    user, held = visit(app), []
    user.page.route("**/web/upload.js", lambda route: held.append(route))
    user.open()
    film = {"name": "film", "mimeType": "image/png", "buffer": encode_png(rg1.working)}
    user.page.locator("#film-upload input").set_input_files(film)
    user.showing_another_film(lambda: [route.continue_() for route in held])
    expect(user.log.locator(".first-look")).to_be_visible()
