"""The tab's handlers, stepped by hand, so that a press can land between any two of their frames."""

import json
from types import SimpleNamespace

import gradio as gr
import pytest

from agents.aura.workspace import Overlay
from tools.cases.fallback import FALLBACK_ID, MASSES
from tools.errors import InputError, RefusedError
from ui.explain.api import ExplainApi
from ui.explain.downloads import analysis, standalone_html
from ui.explain.tab import ExplainTab
from ui.explain.view import RECENT_EXCHANGES, conversation_html
from ui.server.visitors import Visitor

FIRST_PAGE, SECOND_PAGE = SimpleNamespace(session_hash="first"), SimpleNamespace(session_hash="second")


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
    list(tab.remove(FIRST_PAGE))
    [last] = run  # its frame may have arrived after the removal's, so the empty page is painted again
    assert last[tab.viewer]["scene"]["image"] is None
    assert "Is there a mass?" not in last[tab.log]
    assert film.token not in visitor.open_films


def test_changing_film_deletes_the_last_unless_another_page_shows_it(explain, visitor):
    first, second = explain.tab.page(FIRST_PAGE), explain.tab.page(SECOND_PAGE)
    shared = first.open(None, uploaded=True)
    assert second.resume() is shared
    first.open(None)
    assert shared.token in visitor.open_films
    second.open(None)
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
    assert "Finish the exam" in explain.tab.restore(FIRST_PAGE)[explain.tab.log]
    for handler in (explain.tab.ask({}, "Hi", FIRST_PAGE), explain.api.explain(FIRST_PAGE, "Hi")):
        with pytest.raises(RefusedError):
            list(handler)
