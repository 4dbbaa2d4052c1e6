import threading

from playwright.sync_api import expect

from scripts.driving.callers import PASSWORD
from scripts.servers import language_server, running_app
from tools.cases.fallback import MASSES


def test_a_class_signs_in_learns_and_is_seen_by_its_educator(visit, make_services):
    services = make_services()
    services.accounts.add("teacher", PASSWORD, "educator")
    services.accounts.add("trainee", PASSWORD, "learner")
    released = threading.Event()

    def script(_messages):
        released.wait(60)
        yield "Well seen."

    with language_server(script) as language, running_app(services.home, llm_url=language, llm_model="any") as url:
        trainee = visit(url, account="trainee")
        expect(trainee.page.get_by_role("tab")).to_have_text(["Explain", "Tutor"])
        trainee.go_to("Tutor")
        trainee.showing_another_film(lambda: trainee.press("Next case"))
        for mass in MASSES[2:5]:
            trainee.drag(*mass)
        trainee.page.get_by_placeholder("Name what you boxed").fill("Mass. <img src=x onerror=fail()>")
        trainee.press("Submit")
        expect(trainee.log.locator(".pending")).to_contain_text("Your box")  # before any model has answered
        released.set()
        expect(trainee.log.locator(".reply")).to_contain_text("Well seen.")
        expect(trainee.log.locator(".said")).to_contain_text("<img src=x")

        teacher = visit(url, account="teacher")
        teacher.go_to("Teach")
        teacher.press("Practice")
        expect(teacher.log).to_contain_text("trainee")
        with teacher.page.expect_download() as download:
            teacher.page.get_by_role("link", name="the whole table").click()
        assert "trainee,mass,1,1,1.000" in download.value.path().read_text()

        trainee.go_to("Progress")
        with trainee.page.expect_download() as download:
            trainee.page.get_by_role("link", name="Download my record").click()
        assert "Well seen." in download.value.path().read_text()
        trainee.page.once("dialog", lambda dialog: dialog.accept())
        trainee.press("Delete my record")
        expect(trainee.page.locator("#progress-summary")).to_contain_text("Finish a case")
        with trainee.leaving():
            trainee.press("Sign out")
            expect(trainee.page.get_by_label("Password")).to_be_visible()
        trainee.leave()
        teacher.leave()
