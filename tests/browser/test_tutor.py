import re
import threading
from dataclasses import replace
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from scripts.driving.pages import deal, say
from scripts.driving.playing import case_writer, cases_of
from scripts.servers import language_server, local_server
from tests.browser.learning import tutoring
from tools.cases.fallback import MASSES
from tools.cases.starter import starter_list
from tools.language import language_model
from tools.literature.pubmed import PubMed
from tools.settings import Settings
from tools.teaching.learner.mastery import P_INIT
from ui.tutor import debrief_pictures, practice_section

# What the page is sent while a case is open.
RECORD_STREAMS = """
    window.heard = "";
    const plainFetch = window.fetch;
    window.fetch = async (...request) => {
        const response = await plainFetch(...request);
        if (!response.url.includes("/queue/")) return response;
        (async () => {
            const reader = response.clone().body.pipeThrough(new TextDecoderStream()).getReader();
            for (let part; !(part = await reader.read()).done; ) window.heard += part.value;
        })().catch(() => {});
        return response;
    };
"""


@pytest.fixture(scope="module")
def services(make_services, starter):
    """The starter cases with their partial keys or, with no data folder, cases written on the packaged film."""
    if starter:
        services = make_services(starter=starter)
        with patch("tools.services.starter_list", lambda: [replace(f, case=f.unread) for f in starter_list()]):
            assert services.cases.tutor_cases()
        return services
    services = make_services()
    write = case_writer(services)
    write("mass right upper")
    write("effusion left")
    write()
    return services


@pytest.fixture(scope="module")
def school(browser, services):
    with tutoring(services) as url:
        yield url


def case_of(services, *findings):
    return next(case for case in cases_of(services, *findings) if len(case.key) == len(findings))


def side_of(case):
    return "right" if case.key[0].box.centre[0] < 0.5 else "left"


def test_a_case_from_two_misses_to_the_talk_after_it(visit, school, services, data):
    user = visit(school)
    case = deal(user, case_of(services, "mass"))
    user.page.add_init_script(RECORD_STREAMS)
    response = user.showing_another_film(lambda: user.open(f"{school}/#Tutor", lands_on="tutor"))

    user.drag(0.44, 0.88, 0.56, 0.97)
    expect(say(user)).to_contain_text("doesn't match the key yet")
    user.drag(0.3, 0.9, 0.36, 0.96)
    expect(say(user)).to_contain_text("Hint 1: go up")
    user.reply_to(lambda: user.press("Similar cases"))
    user.reply_to(lambda: user.press("Walk me through"))

    heard = user.page.evaluate("window.heard")
    assert "Hint 1: go up" in heard
    heard = re.sub(r'"choices": ?\[\[.*?\]\]', "", heard).lower()  # the topics are the same for everyone
    for secret in ("mass", "nodule", case.id, case.source_file[:12], case.film_sha256[:8], *map(str, case.key[0].box)):
        assert not re.search(rf"(?<![\w.-]){re.escape(secret)}(?![\w-])", heard), secret
    assert response.headers["content-type"] == "image/png"
    assert len(response.body()) > 1024 * 1024  # uncompressed, and so alike for every case

    user.press("Delete")
    user.drag(*case.key[0].box)
    expect(say(user, "a round white blob")).to_contain_text("What is that called?")
    expect(say(user, "a mass")).to_contain_text("That completes the case")
    assert user.mastery("mass") > P_INIT
    expect(user.log.locator(".debrief")).to_contain_text(f"It lies in the {side_of(case)}")
    expect(user.log.locator(".debrief")).to_contain_text("You put a box below the diaphragm")
    expect(user.viewer.get_by_role("button", name="Key: mass")).to_be_visible()
    expect(say(user, "no idea")).to_contain_text("That's fine.")  # to whichever question it asked
    expect(say(user, "why isn't it an effusion?")).to_contain_text("A real film of pleural effusion")
    expect(user.viewer.get_by_role("button", name="Another patient: pleural effusion")).to_be_visible()
    user.leave()


def test_a_report_is_marked_in_the_learners_text_and_its_errors_are_charted(visit, school, services):
    user = visit(school)
    user.go_to("Tutor")
    user.choose("Task", "Write a report")
    user.choose("Topic", "Pleural effusion")
    case = deal(user, case_of(services, "effusion"))
    with user.leaving():
        user.page.reload()
    expect(user.page.get_by_label("Topic", exact=True)).to_have_value("Pleural effusion")
    findings = user.page.get_by_label("Findings", exact=True)
    wrong_side = "left" if side_of(case) == "right" else "right"
    findings.fill(f"There is a {wrong_side} effusion. <b>Tension</b> pneumothorax.")
    expect(say(user, "what is a meniscus?")).not_to_contain_text("scores")
    expect(findings).to_have_value(re.compile("^There is a"))
    marked = say(user, "As above")
    expect(marked).to_contain_text("Your report scores 9%")
    expect(marked).to_contain_text("A model report")
    expect(user.log.locator(".report mark.fault")).to_have_text(["right", "pneumothorax"])
    expect(user.log.locator(".report")).to_contain_text("<b>Tension</b>")

    user.go_to("Progress")
    for legend in ("Mastery over time", "side (1)", "urgency (1)"):
        expect(user.page.get_by_text(legend)).to_be_visible()
    user.leave()


def test_an_answer_from_a_second_tab_is_never_dropped_in_silence(visit, school, services):
    user = visit(school)
    deal(user, case_of(services))
    first, user.page = user.page, user.page.context.new_page()
    user.page.goto(f"{school}/#Tutor")
    user.reply_to(lambda: user.press("Hint"))
    second, user.page = user.page, first
    second.close()
    user.page.get_by_label("Your reading").fill("normal")
    user.press("Submit")
    expect(user.page.get_by_text("so this one was not saved")).to_be_visible()
    expect(user.log).to_contain_text("Hint 1")
    expect(user.page.get_by_label("Your reading")).to_have_value("normal")
    expect(user.reply_to(lambda: user.press("Submit"))).to_contain_text("this film is normal")
    expect(user.log.locator(".debrief")).to_contain_text("Before you pass a film as normal")
    user.leave()


def test_a_language_model_and_pubmed_reach_the_page_through_the_filter(visit, school, services, data, monkeypatch):
    case, may_finish = case_of(services, "effusion"), threading.Event()

    def coach(_messages):
        yield "Take your time with this one. It is a pleural "
        assert may_finish.wait(60)
        yield f"effusion. Look at the {side_of(case)} base. Correct! Keep to your method."

    def pubmed(path, _body):
        name = "esearch_hits.xml" if "esearch" in path else "efetch_structured_abstract.xml"
        return 200, (data / "pubmed" / name).read_bytes()

    with language_server(coach) as llm_url, local_server(pubmed) as pubmed_url:
        settings = Settings(offline=True, llm_url=llm_url, llm_model="scripted", pubmed_url=pubmed_url)
        monkeypatch.setattr(services, "language", language_model(settings))
        monkeypatch.setattr(services, "pubmed", PubMed(settings))
        may_finish.set()
        services.language.complete([{"role": "user", "content": "Hello."}], 50)  # its first reply is never streamed
        may_finish.clear()
        user = visit(school)
        deal(user, case)
        user.drag(0.44, 0.88, 0.56, 0.97)
        user.press("Submit")
        expect(user.log.locator(".pending")).to_contain_text("Take your time with this one.")
        expect(user.log).not_to_contain_text("pleural")
        reply = user.reply_to(may_finish.set)
        expect(reply).to_contain_text("Take your time with this one. Keep to your method.")
        expect(reply).to_contain_text("scripted, checked by rule")
        expect(user.log).not_to_contain_text(re.compile("effusion|base|Correct"))

        user.press("Delete")
        user.drag(*case.key[0].box)
        reply = say(user, "effusion")
        expect(reply).to_contain_text(f"It is a pleural effusion. Look at the {side_of(case)} base.")
        expect(reply.get_by_role("link")).to_have_attribute("href", re.compile(r"^https://pubmed\.ncbi.*/\d+/$"))
        user.leave()


def test_a_simulated_film_is_compared_with_the_real_one(visit, school, services, monkeypatch):
    monkeypatch.setattr(practice_section, "debrief_edit", debrief_pictures.debrief_edit)
    monkeypatch.setattr("agents.tutor.tutor.NORMAL_SHARE", 0)
    user = visit(school)
    user.go_to("Tutor")
    user.choose("Topic", "Nodule")
    user.page.get_by_text("More choices for the next case").click()
    user.choose("Films", "Simulated")
    user.showing_another_film(lambda: user.press("Next case"))
    user.reply_to(lambda: user.press("Reveal"))
    expect(user.log).to_contain_text("the real, normal one that it was made from")
    expect(user.viewer).to_contain_text("Real normal film")
    expect(user.viewer.get_by_text("Original", exact=True)).to_have_count(0)
    user.leave()


def test_a_slow_debrief_does_not_paint_over_the_next_case(visit, school, services, monkeypatch):
    moved_on = threading.Event()

    def slow_edit(*_):
        assert moved_on.wait(60)
        return None, "No edit."

    monkeypatch.setattr(practice_section, "debrief_edit", slow_edit)
    user = visit(school)
    user.page.add_init_script(RECORD_STREAMS)
    user.open()
    deal(user, case_of(services, "mass"))
    user.reply_to(lambda: user.press("Reveal"))
    expect(user.log).to_contain_text("Looking for a version")
    deal(user, case_of(services))
    user.page.evaluate("window.heard = ''")
    moved_on.set()
    user.page.wait_for_function("window.heard.includes('close_stream')")
    user.settle()
    assert user.log.locator(".debrief").count() == 0
    assert user.page.get_by_role("button", name="No abnormality").is_visible()
    user.leave()


def test_both_tabs_work_without_the_starter_films_and_mastery_survives_a_restart(visit, make_services, tmp_path):
    with tutoring(make_services(home=tmp_path)) as url:
        user = visit(url)
        expect(user.page.get_by_text("HILUM_STARTER").first).to_be_visible()
        user.pick_sample("Mass")
        expect(user.ask("Measure the cardiothoracic ratio")).to_contain_text(re.compile(r"ratio (is|of) 0\."))
        user.go_to("Tutor")
        user.showing_another_film(lambda: user.press("Next case"))
        user.drag(*MASSES[2])
        expect(say(user, "lung metastases")).to_contain_text("more than one")
        user.drag(*MASSES[4])
        user.drag(*MASSES[6])
        expect(say(user)).to_contain_text("That completes the case")
        expect(user.log).to_contain_text("Model-labelled")
        assert user.mastery("mass") == 0.6
        cookies = user.page.context.storage_state()
        user.leave()
    with tutoring(make_services(home=tmp_path)) as url:
        user = visit(url, storage_state=cookies)
        user.go_to("Tutor")
        expect(user.log).to_contain_text("That completes the case")
        assert user.mastery("mass") == 0.6
        user.leave()
