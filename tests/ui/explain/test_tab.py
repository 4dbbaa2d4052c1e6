"""The tab's handlers, stepped by hand, so that a press can land between any two of their frames."""

import base64
import json
import re
from types import SimpleNamespace

import gradio as gr
import pytest

from agents.aura.workspace import Overlay
from tests.tools.film.making import lettered
from tests.tools.pacs.hospital import dicom_film
from tools.cases.fallback import FALLBACK_ID, MASSES
from tools.errors import InputError, RefusedError
from tools.film.files import decode_film, encode_png
from tools.film.geometry import Box
from tools.store.tables import utc_now
from tools.vision.hanging import Hanging, hang
from ui.explain.api import ExplainApi
from ui.explain.downloads import analysis, standalone_html
from ui.explain.open_film import OpenFilm
from ui.explain.samples import FIRST_QUESTION, TOURS, samples_html
from ui.explain.tab import ExplainTab
from ui.explain.view import RECENT_EXCHANGES, conversation_html
from ui.server.visitors import Visitor


def sent_from(page):
    """A request that arrives now."""
    caller = SimpleNamespace(arrived_at=utc_now())
    return SimpleNamespace(session_hash=page, request=SimpleNamespace(scope={"hilum.caller": caller}))


FIRST_PAGE, SECOND_PAGE = sent_from("first"), sent_from("second")


@pytest.fixture(scope="module")
def explain(make_services):
    services, visitors = make_services(), SimpleNamespace()
    access = SimpleNamespace(most_upload_bytes=10**6, uploads=True, demo=False)
    with gr.Blocks() as page:
        tab, api = ExplainTab(page, services, visitors, access), ExplainApi(services, visitors)
    return SimpleNamespace(tab=tab, api=api, services=services, visitors=visitors)


@pytest.fixture
def visitor(explain):
    visitor = Visitor("ada")
    visitor.pages |= {"first", "second"}
    explain.visitors.of = lambda _request: visitor
    return visitor


def test_a_removed_film_cannot_come_back(explain, visitor):
    tab = explain.tab
    film = tab.page(FIRST_PAGE).open_sample(FALLBACK_ID)
    run = tab.ask({"token": film.token, "boxes": []}, "Is there a mass?", FIRST_PAGE)
    next(run)
    list(tab.remove(sent_from("first")))
    [last] = run  # its frame may have arrived after the removal's, so the empty page is painted again
    assert '"image": null' in last[tab.log]
    assert "Is there a mass?" not in last[tab.log]
    assert film.token not in visitor.open_films


def test_an_answer_given_during_the_first_look_is_not_covered_by_it(explain, visitor):
    tab, page = explain.tab, explain.tab.page(FIRST_PAGE)
    film = page.open_sample(FALLBACK_ID)
    film.first_look = None
    opening = tab.opening(page, film)
    next(opening)
    stale = next(opening)  # drawn before the question, and delivered after its answer
    list(tab.ask({"token": film.token, "boxes": []}, "Is there a mass?", FIRST_PAGE))
    *_, last = stale, *opening
    assert ("Is there a mass?" in stale[tab.log], "Is there a mass?" in last[tab.log]) == (False, True)


def test_changing_film_deletes_the_last_unless_another_page_shows_it(explain, visitor):
    first, second = explain.tab.page(FIRST_PAGE), explain.tab.page(SECOND_PAGE)
    shared = first.open_sample(FALLBACK_ID)
    assert second.resume() is shared
    first.open_empty()
    assert shared.token in visitor.open_films
    second.open_empty()
    assert shared.token not in visitor.open_films


def test_a_long_conversation_is_not_sent_whole(explain, visitor):
    film = explain.tab.page(FIRST_PAGE).resume()
    for number in range(RECENT_EXCHANGES + 2):
        list(film.ask(f"Thanks {number}", None))
    assert "Thanks 1" not in conversation_html(film)
    assert "Show 2 earlier questions" in conversation_html(film)
    assert "Thanks 0" in standalone_html(film)


def test_a_download_keeps_the_doubts(explain, visitor):
    film = explain.tab.page(FIRST_PAGE).open_sample(FALLBACK_ID)
    film.study.overruled = True
    film.conversation.workspace.overlays["Mass"] = Overlay("Mass", MASSES[:1], uncertain=True)
    data, page = json.loads(json.dumps(analysis(film))), standalone_html(film)
    assert list(data["boxes"]) == ["Mass?"]
    assert data["overruled"]
    for shown in ("stroke-dasharray", "You overruled", ">R</b>"):
        assert shown in page


@pytest.mark.parametrize(
    "arguments", [{"question": None}, {"question": " "}, {"question": "Hi", "boxes": [[0, 0, 10**400, 1]]}]
)
def test_the_route_names_a_bad_argument(explain, visitor, arguments):
    with pytest.raises(InputError):
        list(explain.api.explain(FIRST_PAGE, **arguments))


def test_explain_is_closed_during_an_exam(explain, visitor, monkeypatch):
    def sitting(_learner):
        raise RefusedError("Finish the exam first.")

    monkeypatch.setattr(explain.services.course.exams, "check_not_sitting", sitting)
    assert "Finish the exam" in next(explain.tab.restore(FIRST_PAGE))[explain.tab.log]
    for handler in (explain.tab.ask({}, "Hi", FIRST_PAGE), explain.api.explain(FIRST_PAGE, "Hi")):
        with pytest.raises(RefusedError):
            list(handler)


def test_what_was_queued_before_remove_or_stop_does_not_happen_after_it(explain, visitor):
    tab, queued = explain.tab, sent_from("first")
    list(tab.remove(sent_from("first")))
    list(tab.open_sample(gr.EventData(None, {"sample": FALLBACK_ID}), queued))
    assert tab.page(queued).film.study is None
    question = sent_from("first")
    tab.stop(sent_from("first"))
    assert list(tab.ask({}, "Is there a mass?", question)) == []


def test_the_tour_asks_its_questions_once_and_stop_ends_it(explain, visitor, monkeypatch):
    asked, tour = [], gr.EventData(None, {"sample": FALLBACK_ID, "tour": True})
    monkeypatch.setattr(OpenFilm, "ask", lambda _film, question, _box: asked.append(question) or [])
    assert '"tour": true' in samples_html(explain.services, visitor.media)
    for _click in range(2):
        list(explain.tab.open_sample(tour, sent_from("first")))
    assert asked == [FIRST_QUESTION, TOURS["RG1_UNCR.dcm"]]

    run = explain.tab.open_sample(tour, sent_from("second"))
    next(run)
    explain.tab.stop(sent_from("second"))
    list(run)
    assert len(asked) == 2


def test_a_download_has_every_film_of_the_study_and_no_name(explain, visitor, rg1):
    named, ink = lettered(rg1.working, "OKAFOR, INGRID", (20, 20), 18)
    files = {"frontal": encode_png(named), "prior": encode_png(named**1.1), "lateral": encode_png(named)}
    film = explain.tab.page(FIRST_PAGE).open(Hanging.of(explain.services.models, **files))
    figures = re.findall(r'<img src="data:image/png;base64,([^"]+)" alt="([^":,]+)', standalone_html(film))
    assert [caption for _, caption in figures] == ["The film", "The prior", "Subtraction", "The lateral"]
    for image, _ in figures:
        pixels = decode_film(base64.b64decode(image)).pixels
        assert pixels[Box.around(ink).mask(pixels.shape)].std() < 0.03


def test_changing_the_crop_keeps_what_was_asked(explain, visitor, rg1):
    tab, hanging = explain.tab, hang([encode_png(rg1.working)], explain.services.models)
    film = tab.page(FIRST_PAGE).open(hanging.with_frontal(hanging.study.film.cut(Box(0, 0, 0.95, 0.95))))
    list(film.ask("Thank you kindly", None))
    press = gr.EventData(None, {"do": "uncrop"})
    *_, last = tab.pressed({"token": film.token}, press, FIRST_PAGE)
    assert tab.page(FIRST_PAGE).film.study.film.picture is None
    assert "Thank you kindly" in last[tab.log]


def test_another_patients_later_film_is_never_made_the_current_one(explain, rg1):
    hanging = hang([dicom_film(rg1.working)], explain.services.models)
    added = hanging.added([dicom_film(rg1.working, PatientID="other", PatientName="A^B", StudyDate="20250101")])
    assert added.study is hanging.study
    assert added.study.pairing.same_patient is False
