"""A class with accounts, and a public demo, through a real server."""

import csv
import json
import re

import httpx
import pytest
from gradio_client import Client, handle_file
from gradio_client.exceptions import AuthenticationError

from agents.tutor.tutor import Tutor
from scripts.driving.callers import PASSWORD, Caller
from scripts.driving.playing import NOWHERE, Game, cases_of
from scripts.servers import language_server, serving
from tests.dealing import repeatable_deals
from tools.cases.fallback import packaged_film
from tools.cases.sets import CaseSet
from tools.course.cohort import cohort_csv, standings
from tools.errors import InputError
from tools.store.records import all_records
from tools.teaching.learner import progress
from tools.teaching.schema import Submission
from ui.server.application import create_app

SECRET = "what only the owner wrote"


@pytest.fixture(scope="module")
def school(make_services, data):
    services = make_services(starter=data / "starter")
    for name, role in (("teacher", "educator"), ("owner", "learner"), ("other", "learner")):
        services.accounts.add(name, PASSWORD, role)
    services.case_sets.save(CaseSet("unassigned set", (services.cases.tutor_cases()[0].id,)))
    with repeatable_deals(), serving(create_app(services)) as services.url:
        yield services


def test_a_stranger_gets_the_sign_in_page_and_nothing_else(school):
    stranger = Caller(school.url)
    assert stranger.http.get("/").headers["location"] == "login"
    routes = ("/config", "/gradio_api/info", "/media/x", "/gradio_api/queue/data?session_hash=x")
    assert {stranger.http.get(route).status_code for route in routes} == {401}
    assert {stranger.http.post(route).status_code for route in ("/uploads", "/gradio_api/upload")} == {401}
    handlers = Caller(school.url, "other").config["dependencies"]
    assert {stranger.join(handler["id"], []).status_code for handler in handlers} == {401}
    assert stranger.http.get("/health").json() == {"status": "ok", "degraded": []}


def test_the_status_page_needs_sign_in_and_advises_only_an_educator(school):
    assert Caller(school.url).http.get("/status").headers["location"] == "login"
    pages = [Caller(school.url, name).http.get("/status").text for name in ("other", "teacher")]
    assert [("classify" in page, "HILUM_" in page) for page in pages] == [(True, False), (True, True)]


def call_every_handler(caller, token, case_id):
    """With someone else's token wherever one fits. Yields each handler's whole reply."""
    components = {component["id"]: component["props"] for component in caller.config["components"]}
    events = [{"do": page, "id": case_id} for page in ("case", "sets", "disputes", "practice")]
    events += [{"request": "reveal"}, {"do": "similar"}]
    for handler in (each for each in caller.config["dependencies"] if each["backend_fn"]):
        given = [components[identifier] for identifier in handler["inputs"]]
        data = [
            {"token": token, "boxes": NOWHERE, "pointer": []} if "scene" in props else props.get("value")
            for props in given
        ]
        data = {
            "tutor_turn": [token, None, "reveal", None, None],
            "explain": ["Hello", None, case_id, None, None, None],
        }.get(handler["api_name"], data)
        for event in events if handler["collects_event_data"] else [None]:
            yield json.dumps(list(caller.messages(handler["id"], data, event)))


def test_no_handler_gives_a_learner_what_is_not_theirs(school):
    owner = Caller(school.url, "owner")
    opened = owner.call("tutor_next", None, "default")
    assert owner.turn(opened["attempt"], SECRET)["saved"]
    tutor = Tutor(school, "owner")
    school.course.disputes.of_attempt("owner", opened["attempt"], SECRET)
    Game(school, cases_of(school, "mass")[0], tutor)("reveal")
    case, before = cases_of(school, "nodule")[0], progress.exported(tutor.record)
    private = (SECRET, case.id, "unassigned set", "<td>owner")

    other = Caller(school.url, "other")
    replies = " ".join([json.dumps(other.config), *call_every_handler(other, opened["attempt"], case.id)])
    assert [each for each in (*private, opened["attempt"]) if each in replies] == []
    assert "Only an educator" in replies
    assert progress.exported(tutor.record) == before
    assert [caller.http.get(opened["image"]).status_code for caller in (owner, other)] == [200, 404]

    # The same calls do reach all of it for an educator, so the search above could have found it.
    replies = " ".join(call_every_handler(Caller(school.url, "teacher"), opened["attempt"], case.id))
    assert [each for each in private if each not in replies] == []


def test_gradio_client_signs_in_uploads_and_takes_a_turn(school):
    with pytest.raises(AuthenticationError):
        Client(school.url, auth=("owner", "a wrong guess"), verbose=False)
    client = Client(school.url, auth=("Owner", PASSWORD), verbose=False)
    film = handle_file(packaged_film("RG1_UNCR.dcm"))
    first = client.predict(question="Is there a mass?", film=film, api_name="/explain")
    assert ("mass" in first["answer"].lower(), bool(first["boxes"]), bool(first["steps"])) == (True, True, True)
    assert "mass" in client.predict(question="How big is it?", api_name="/explain")["answer"].lower()
    attempt = client.predict(api_name="/tutor_next")["attempt"]
    reply = client.predict(attempt=attempt, boxes=NOWHERE, text="mass", api_name="/tutor_turn")
    assert (reply["gate"]["passed"], reply["saved"]) == (False, True)
    client.close()


def test_a_file_object_can_name_nothing_but_the_callers_own_upload(school):
    owner, other = Caller(school.url, "owner"), Caller(school.url, "other")
    for path in (owner.upload(packaged_film("RG1_UNCR.dcm").read_bytes())["id"], str(packaged_film("RG1_UNCR.dcm"))):
        file = {"path": path, "meta": {"_type": "gradio.FileData"}}
        assert "upload was lost" in other.call("explain", "What is abnormal?", file, None, None)


def test_signing_out_a_new_password_and_removal_each_end_a_sign_in(school):
    school.accounts.add("brief", PASSWORD, "learner")
    endings = (
        lambda caller: caller.http.post("/logout"),
        lambda _: school.accounts.change("brief", password=PASSWORD),
        lambda _: school.accounts.change("brief", role="educator"),
        lambda _: school.accounts.remove("brief"),
    )
    for end in endings:
        caller = Caller(school.url, "brief")
        copied = Caller(school.url, cookies=dict(caller.http.cookies))
        assert copied.http.get("/config").status_code == 200
        end(caller)
        assert copied.http.get("/config").status_code == 401
    assert not [path for path in school.home.glob("hilum.db*") if PASSWORD.encode() in path.read_bytes()]


def test_guessing_passwords_is_cut_short_and_a_name_stays_text(school):
    tries = [httpx.post(f"{school.url}/login", data={"username": "<b>x", "password": "guess"}) for _ in range(11)]
    assert [each.status_code for each in tries] == [401] * 10 + [429]
    assert "<b>x" not in tries[0].text
    assert Caller(school.url, "owner").http.get("/config").status_code == 200


def test_what_was_accepted_before_the_first_account_gets_its_reply_and_nothing_more_is(make_services):
    services = make_services()
    with serving(create_app(services)) as url:
        visitor, stranger = Caller(url), Caller(url)
        visitor.join(visitor.index_of("samples"), []).raise_for_status()
        services.accounts.add("teacher", PASSWORD, "educator")
        replies = f"/gradio_api/queue/data?session_hash={visitor.session}"
        assert stranger.http.get(replies).status_code == 401
        assert "process_completed" in visitor.http.get(replies).text
        assert visitor.join(visitor.index_of("samples"), []).status_code == 401


def test_the_first_account_closes_a_running_app_and_removing_it_does_not_reopen_it(make_services):
    services = make_services()
    with serving(create_app(services)) as url:
        assert httpx.get(f"{url}/config").status_code == 200
        services.accounts.add("only", PASSWORD, "educator")
        assert httpx.get(f"{url}/config").status_code == 401
        with pytest.raises(InputError, match="of its own"):
            create_app(services, demo=True)
        services.accounts.remove("only")
        assert httpx.get(f"{url}/config").status_code == 401


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [("visitor:1", PASSWORD, "A name is"), ("new", "short", "at least 8"), ("OWNER", PASSWORD, "already has")],
)
def test_a_bad_account_is_refused(school, name, password, cause):
    with pytest.raises(InputError, match=cause):
        school.accounts.add(name, password, "learner")


def test_the_class_table_counts_first_tries_and_a_record_can_be_taken_away(make_services, data):
    services = make_services(starter=data / "starter")
    tutor, masses, normals = Tutor(services, "=1+1"), cases_of(services, "mass"), cases_of(services)
    right = Game(services, masses[0], tutor)
    right("mass", boxes=right.key)
    helped = Game(services, masses[1], tutor)
    helped(request="hint")
    helped("mass", boxes=helped.key)
    Game(services, normals[0], tutor)(request="normal")
    for normal, mistake in zip(normals[1:], ("mass", "effusion", "effusion"), strict=False):
        wrong = Game(services, normal, tutor)
        wrong(mistake, boxes=NOWHERE)
        wrong(f"no {mistake}", request="normal")
    Game(services, cases_of(services, "cardiomegaly")[0], tutor)("I am thinking")

    rows = csv.DictReader(cohort_csv(standings(all_records(services.database), services.cases)).splitlines())
    columns = ("learner", "finding", "cases", "first_try_sensitivity", "first_try_specificity", "hints")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("'=1+1", "mass", "2", "0.500", "0.750", "1"),
        ("'=1+1", "normals", "4", "", "0.250", "0"),
    ]
    attempts = progress.exported(tutor.record)["attempts"]
    assert (attempts[0]["case"]["id"], attempts[-1]["case"]) == (masses[0].id, None)
    assert attempts[-1]["turns"][0]["submission"]["text"] == "I am thinking"

    Game(services, masses[0], Tutor(services, "stays"))("reveal")
    tutor.record.erase()
    assert list(all_records(services.database)) == ["stays"]
    assert (tutor.current(), tutor.mastery().probabilities()["mass"]) == (None, 0.2)


def test_a_demo_has_no_authoring_and_limits_actions_uploads_and_language_calls(make_services):
    asked = []
    with language_server(lambda messages: asked.append(messages) or "Well done.") as language:
        limits = {"demo_llm_calls_per_day": 1, "demo_actions_per_minute": 6, "samples_only": True}
        services = make_services(llm_url=language, llm_model="scripted", **limits)
        with serving(create_app(services, demo=True)) as url:
            first = Caller(url)
            assert not re.search('"label": "(Cases|Class)"', json.dumps(first.config))
            assert "no uploads" in first.upload(b"film")["error"]
            attempt = first.next_case()
            assert "No case is open" in Caller(url).turn(attempt, "reveal")
            refreshed = Caller(url, cookies=dict(first.http.cookies))
            assert refreshed.turn(attempt, "reveal")["complete"]
            assert first.turn(first.next_case(), "reveal")["author"].startswith("rule-based")
            assert (len(asked), httpx.get(f"{url}/health").json()["degraded"]) == (1, ["language"])
            assert isinstance(first.call("samples"), list)
            assert "limits how fast" in Caller(url).call("samples")  # a new cookie doesn't help
        restarted = make_services(home=services.home, llm_url=language, llm_model="scripted", **limits)
        with serving(create_app(restarted, demo=True)) as url:
            caller = Caller(url)
            assert (caller.turn(caller.next_case(), "reveal")["complete"], len(asked)) == (True, 1)


def test_a_reply_streams_by_sentences_after_the_verdict(make_services):
    def script(_messages):
        yield from ("Take your ", "time. ", "It lies on the ", "left. ")
        yield "Describe it first."

    with language_server(script) as language:
        services = make_services(llm_url=language, llm_model="scripted")
        services.language.complete([], 10)  # a first reply is held back, as it may begin inside a thought
        play = Game(services, services.cases.tutor_cases()[0])
        *told, reply = play.tutor.submit_aloud(play.id, Submission(boxes=play.key[:1]), 1)
    assert told[:2] == ["", "Your box is on it. Now name what you have boxed."]
    assert any(words.endswith("Take your time.") for words in told)
    assert not any("It lies" in words for words in told)
    assert reply.message == told[-1]
    assert "Take your time. Describe it first." in reply.message
