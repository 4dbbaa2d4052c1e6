from playwright.sync_api import expect


def test_a_beginner_points_reads_a_note_and_goes_on_to_a_case(app, visit, data):
    user = visit(app)
    user.showing_another_film(lambda: user.go_to("Learn"))
    drill, path = user.page.locator("#learn-drill"), user.page.locator("#learn-path")

    def point(x, y):
        user.page.mouse.click(*user.on_screen(x, y))
        user.press("Check")

    point(0.55, 0.62)
    expect(drill).to_contain_text("Yes, that is the heart")
    user.showing_another_film(lambda: user.press("Next structure"))
    point(0.7, 0.35)
    expect(drill).to_contain_text("wrong side")
    expect(path.locator("[aria-current]")).to_contain_text("1 of 10")

    user.page.get_by_placeholder("Look something up").fill("what's a silhouette sign")
    user.page.keyboard.press("Enter")
    expect(path.locator(".card").first).to_contain_text("air meets soft tissue")

    user.tab = "tutor"
    user.showing_another_film(lambda: user.press("Practise: Pleural effusion"))
    expect(user.page.get_by_role("tab", name="Tutor")).to_have_attribute("aria-selected", "true")
