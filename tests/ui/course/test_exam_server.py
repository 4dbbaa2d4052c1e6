"""An exam, through a real server."""

import io
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
from PIL import Image

from agents.tutor.tutor import Tutor
from scripts.driving.callers import PASSWORD, Caller
from scripts.servers import eventually, running_app, serving
from tests.schools import SITE, assign, film_file, right, write_case, wrong
from tests.ui.course.pages import handler_of, place_of, press, submit
from tools.cases.library import CaseLibrary
from tools.course import exams
from tools.store.tables import utc_now
from tools.teaching.schema import Options
from ui.server.application import create_app

TEACHING_POINT = "what only the debrief says"

# Gradio's own, whose digits can be a key's coordinate by chance.
QUEUE_TIMING = re.compile(r'"(?:eta|rank_eta|avg_time|(?:average_|cache_)?duration)": [\d.]+')


@pytest.fixture(scope="module")
def school(make_services):
    services = make_services()
    for name, role in (("teacher", "educator"), ("ada", "learner"), ("bob", "learner"), ("eve", "learner")):
        services.accounts.add(name, PASSWORD, role)
    services.exam_cases = [write_case(services, "effusion", teaching_point=TEACHING_POINT) for _ in range(3)]
    write_case(services, "nodule")
    tutor = Tutor(services, "eve")  # she has one finished and one open attempt from before they were set aside
    services.attempts = [tutor.open(case, Options()).id for case in services.exam_cases[:2]]
    tutor.submit(services.attempts[0], right(services.exam_cases[0]))
    services.exam = assign(services, "Final", services.exam_cases, exam=True, minutes=600)
    with serving(create_app(services)) as services.url:
        yield services


def test_no_handler_or_route_gives_a_key_feedback_or_a_second_answer(school):
    eve, exam, case = Caller(school.url, "eve"), school.exam, school.exam_cases[0]
    html, scene = press(eve, "course", "begin", id=exam.id)
    submit(eve, html, scene, wrong(case))
    [work] = school.course.marks.of_assignment(exam.id, "eve")
    names = {"id": exam.id, "number": 1, "case": case.id, "learner": "eve", "set": "Final", "text": "effusion"}
    own = [
        "due",
        "rules",
        "paper",
        "result",
        "answer",
        "unanswered",
        "begin",
        "submit",
        "practise",
        "dispute",
        "recall",
    ]
    educators = ["results", "film", "marks", "release", "erase result", "override", "case", "sets"]
    events = [{"do": do, "answer": work.reference, "reason": "Why?", **names} for do in own + educators]
    events += [{"do": "answer", "answer": f"practice:{school.attempts[0]}"}]
    tutors = [{"request": "reveal"}, {"request": "hint"}, {"do": "similar"}, {"do": "next"}, {"do": "worked"}]
    components = {component["id"]: component["props"] for component in eve.config["components"]}
    routes = {
        "tutor_turn": [[attempt, None, "reveal", None, None] for attempt in school.attempts],
        "tutor_next": [["effusion", "default"]],
    }

    replies = []
    for handler in (each for each in eve.config["dependencies"] if each["backend_fn"]):
        given = [components.get(identifier, {}) for identifier in handler["inputs"]]
        on_board = any(props.get("elem_id") in ("course-viewer", "teach-viewer") for props in given)
        tokens = [scene["token"]] if on_board else school.attempts
        views = [{"token": token, "boxes": [[0.1, 0.5, 0.35, 0.9]], "pointer": []} for token in tokens]
        calls = {json.dumps([view if "scene" in props else props.get("value") for props in given]) for view in views}
        for data in routes.get(handler["api_name"]) or map(json.loads, calls):
            for event in (events if on_board else tutors) if handler["collects_event_data"] else [None]:
                replies.append(json.dumps(list(eve.messages(handler["id"], data, event))))
    heard = QUEUE_TIMING.sub("", "\n".join(replies))
    files = [eve.http.get(f"/{path}") for path in set(re.findall(r"media/[\w-]+", heard)) if path != scene["image"]]
    heard += "\n".join(file.text for file in files if "image" not in file.headers["content-type"])

    assert "Your first answer stands" in heard
    assert "Only an educator" in heard
    for secret in (TEACHING_POINT, str(SITE.x0), *exam.case_ids, "Missed"):
        assert secret not in heard
    second_film = school.cases.get(school.course.exams.paper("eve", exam).case_ids[1])
    hidden = [school.cases.film(each).pixels for each in school.exam_cases if each != second_film]
    for file in (file for file in files if "image" in file.headers["content-type"]):
        shown = np.asarray(Image.open(io.BytesIO(file.content)).convert("L").resize((96, 96))) / 255
        assert all(np.abs(shown - film).mean() > 0.1 for film in hidden)
    assert [each.score for each in school.course.marks.of_assignment(exam.id, "eve")] == [0]
    assert school.course.assignments.get(exam.id) == exam


def test_explain_is_closed_to_one_who_is_sitting(school):
    eve = Caller(school.url, "eve")
    press(eve, "course", "begin", id=school.exam.id)
    film = {"path": eve.upload(film_file(99))["id"], "meta": {"_type": "gradio.FileData"}}
    parameters = next(each for each in eve.config["dependencies"] if each["api_name"] == "explain")["inputs"]
    data = ["What is abnormal?", film, *[None] * (len(parameters) - 2)]
    assert "while you are sitting" in eve.call("explain", *data)


def test_right_and_wrong_answers_give_the_same_pages_until_release(school):
    exam, case, pages = school.exam, school.exam_cases[0], {}
    callers = {name: Caller(school.url, name) for name in ("ada", "bob", "teacher")}
    for name, answer in (("ada", right(case)), ("bob", wrong(case))):
        html, scene = press(callers[name], "course", "begin", id=exam.id)
        pages[name] = []
        for _ in exam.case_ids:
            html, scene = submit(callers[name], html, scene, answer)
            pages[name].append(
                re.sub(r'data-(nonce|seconds|deadline|draft)="[^"]*"|media/[\w-]+|exam-[\d-]+', "", html)
            )
    assert pages["ada"] == pages["bob"]
    assert "Waiting for the results" in pages["bob"][-1]

    press(callers["teacher"], "teach", "release", id=exam.id)
    assert "Final: 100%" in press(callers["ada"], "course", "result", id=exam.id)[0]
    reference = school.course.marks.of_learner("bob")[0].reference
    assert TEACHING_POINT in press(callers["bob"], "course", "answer", answer=reference)[0]
    assert TEACHING_POINT not in press(callers["ada"], "course", "answer", answer=reference)[0]


def test_killing_the_server_loses_no_acknowledged_answer(make_services):
    services = make_services()
    services.accounts.add("ada", PASSWORD, "learner")
    cases = [write_case(services, "effusion") for _ in range(4)]
    exam = assign(services, "Final", cases, exam=True, minutes=600)
    with running_app(services.home) as url:
        ada = Caller(url, "ada")
        html, scene = press(ada, "course", "begin", id=exam.id)
        for number in (1, 2, 3):
            html, scene = submit(ada, html, scene, right(cases[0]))
            assert f"Your answer to case {number} is saved" in html
        url.process.kill()
        eventually(lambda: url.process.poll() is not None)
    restarted = make_services(home=services.home)
    with serving(create_app(restarted)) as url:
        assert place_of(press(Caller(url, "ada"), "course", "recall", place=place_of(html))[0])["number"] == 4
    assert restarted.course.results.of_assignment(exam)[0].score == 0.75


def test_a_class_shares_one_copy_of_a_film_and_its_last_answers_outlast_a_busy_server(make_services, monkeypatch):
    """The answers arrive in time. Half the pages then close, and the server gets to the answers an hour later."""
    services, is_free, reads = make_services(), threading.Event(), []
    case = write_case(services, "effusion")
    exam = assign(services, "Final", [case], exam=True, closes_at=utc_now() + timedelta(hours=1))
    read, paper = CaseLibrary.read, services.course.exams.paper
    monkeypatch.setattr(CaseLibrary, "read", lambda *given: reads.append(given) or read(*given))
    with serving(create_app(services)) as url, ThreadPoolExecutor(12) as pool:
        learners = [Caller(url) for _ in range(12)]
        scenes = list(pool.map(lambda each: press(each, "course", "begin", id=exam.id)[1], learners))
        for each, scene in zip(learners, scenes, strict=True):
            assert each.http.get(scene["image"], params={"first": 1}).is_success
        assert len(reads) == 1

        monkeypatch.setattr(services.course.exams, "paper", lambda *given: is_free.wait(120) and paper(*given))
        for each, scene in zip(learners, scenes, strict=True):
            viewer = {"token": scene["token"], "boxes": [SITE.as_list()]}
            message = {"do": "time up", "id": exam.id, "number": 1, "text": "effusion"}
            each.join(handler_of(each, "course", "submit"), [viewer], message).raise_for_status()
        for each in learners[::2]:
            with each.http.stream("GET", "/gradio_api/queue/data", params={"session_hash": each.session}) as stream:
                next(stream.iter_lines())
        services.course.assignments.release(replace(exam, closes_at=utc_now()))
        monkeypatch.setattr(exams, "utc_now", lambda: utc_now() + timedelta(hours=1))
        assert learners[0].http.get("/health").is_success  # by now the server has seen them go
        is_free.set()
        eventually(lambda: [work.score for work in services.course.marks.of_assignment(exam.id)] == [1] * 12)
