from playwright.sync_api import expect

from scripts.driving.pages import deal, say
from tests.browser.learning import tutoring
from tools.cases.readings import radiologists_on
from ui.tutor import debrief_pictures, practice_section


def test_a_beginner_points_reads_a_note_and_goes_on_to_a_case(app, visit, data):
    user = visit(app)
    user.showing_another_film(lambda: user.go_to("Path"))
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
    expect(user.page.locator("#tutor-sections [aria-current]")).to_have_text("Practice")


def test_a_fully_read_case_is_debriefed_on_its_own_film_and_beside_five_radiologists(visit, services, monkeypatch):
    case = next(each for each in services.cases.tutor_cases() if each.findings == ("mass",) and radiologists_on(each))
    other = case.whole_key.of_kind("finding")[0]
    with tutoring(services) as url, monkeypatch.context() as patches:
        patches.setattr(practice_section, "debrief_close_ups", debrief_pictures.debrief_close_ups)
        user = visit(url)
        deal(user, case)
        expect(user.log).to_contain_text("(Invented history.)")
        user.drag(*other.box)
        say(user)
        for secret in (case.description, case.trap, case.key[0].name):
            assert secret.lower() not in user.page.content().lower()
        user.reply_to(lambda: user.press("Reveal"))
        debrief = user.log.locator(".debrief")
        for words in (case.description, "radiologists who read this film", f"Your box was on {other.name}"):
            expect(debrief).to_contain_text(words)
        expect(debrief.locator("figcaption")).to_contain_text("mirrored")
        user.go_to("Progress")
        expect(user.page.locator("#beside-radiologists")).to_contain_text("0% (0 of 1)")
        user.leave()
