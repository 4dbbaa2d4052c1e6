import pytest
from itsdangerous import Signer
from starlette.testclient import TestClient

from tests.schools import write_case
from tools.errors import InputError
from tools.store.accounts import anonymous_learner
from tools.store.drills import drills_of, save_drill
from tools.store.files import signing_key
from ui.server.access import FEWEST_PAGES
from ui.server.application import create_app, serve
from ui.server.guard import COOKIE


@pytest.fixture(scope="module")
def visitor(make_services):
    app = create_app(make_services())

    def arrive():
        client = TestClient(app, "http://127.0.0.1")
        client.get("/")
        return client

    return arrive


@pytest.mark.parametrize(
    "route",
    [
        "file=app.py",
        "file/app.py",
        "proxy=x",
        "run/predict",
        "call/predict",
        "component_server",
        "deep_link",
        "cancel",
    ],
)
def test_gradios_open_doors_are_shut(visitor, route):
    client = visitor()
    assert {client.get(f"/gradio_api/{route}").text, client.post(f"/gradio_api/{route}").text} == {"Not found"}


def test_a_session_belongs_to_its_first_visitor(visitor):
    owner, other, event = visitor(), visitor(), {"data": [], "fn_index": 0, "session_hash": "abc"}
    assert owner.post("/gradio_api/queue/join", json=event).status_code != 403
    assert other.post("/gradio_api/queue/join", json=event).status_code == 403
    assert other.get("/gradio_api/queue/data?session_hash=abc").status_code == 403
    assert other.get("/gradio_api/heartbeat/abc").status_code == 403

    [(name, value)] = owner.cookies.items()
    other.cookies.clear()
    forged = f"{name}={value.rpartition('.')[0]}.forged"
    assert other.get("/gradio_api/heartbeat/abc", headers={"Cookie": forged}).status_code == 403


def test_a_record_outlasts_a_second_hilum_an_upgrade_and_the_first_account(make_services):
    services = make_services()
    here, there = (TestClient(create_app(each), "http://127.0.0.1") for each in (services, make_services()))
    save_drill(services.database, anonymous_learner("from 0.2"), "heart", True)
    here.get(
        "/", headers={"Cookie": f"{COOKIE}={Signer(signing_key(services.home), COOKIE).sign('from 0.2').decode()}"}
    )
    there.cookies = here.cookies  # a browser's are shared between ports
    there.get("/")
    here.cookies = there.cookies
    services.accounts.add("ada", "handed out", "educator", one_time=True)

    form = {"username": "ada", "password": "handed out"}
    assert 'type="hidden" name="password"' in here.post("/login", data=form).text
    assert "differ" in here.post("/login", data=form | {"new_password": "my own words", "again": "my own wrods"}).text
    assert here.post("/login", data=form | {"new_password": "my own words", "again": "my own words"}).is_success
    assert len(drills_of(services.database, "ada")) == 1


def test_a_demo_deals_only_public_cases(make_services):
    services = make_services()
    write_case(services, "mass")
    create_app(services, demo=True)
    assert [case.origin for case in services.cases.tutor_cases()] == ["fallback"]


def test_other_sites_and_host_names_are_refused(visitor):
    client = visitor()
    assert client.post("/uploads", content=b"x").status_code == 200
    assert client.post("/uploads", content=b"x", headers={"Origin": "http://elsewhere.test"}).status_code == 403
    assert client.get("/", headers={"Host": "elsewhere.test"}).status_code == 400


def test_an_oversized_upload_is_refused_before_it_is_read(visitor):
    response = visitor().post("/uploads", content=b"x", headers={"Content-Length": str(10**9)})
    assert response.status_code == 413
    assert "200 MB" in response.json()["error"]


def test_it_stays_on_loopback_without_accounts_or_demo(make_services):
    with pytest.raises(InputError, match=r"hilum users add.*--demo"):
        serve(make_services(), "0.0.0.0", 0, demo=False)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost", "Origin": "http://localhost:8080"}, 200),
        ({"Host": "localhost", "Origin": "https://hilum.test", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "localhost", "Origin": "http://localhost:8080", "Sec-Fetch-Site": "same-site"}, 403),
        ({"Host": "localhost:7860", "Origin": "http://localhost:8080"}, 403),
        ({"Host": "localhost", "Origin": "null"}, 403),
    ],
)
def test_a_proxy_may_hide_the_port(visitor, headers, status):
    assert visitor().post("/uploads", content=b"x", headers=headers).status_code == status


def test_an_event_that_is_too_long_is_told_the_limit(visitor):
    response = visitor().post("/gradio_api/queue/join", json={"data": ["x" * 10**6], "session_hash": "long"})
    assert response.status_code == 413
    assert "1 MB" in response.json()["detail"]


def test_a_browser_that_drops_the_cookie_is_told_so(visitor):
    client, event = visitor(), {"data": [], "fn_index": 0, "session_hash": "framed"}
    client.post("/gradio_api/queue/join", json=event)
    client.cookies.clear()
    assert client.post("/gradio_api/queue/join", json=event).headers["X-Hilum-Refusal"] == "no-cookie"


def test_a_demo_limits_new_pages_by_an_address_that_the_visitor_cant_choose(make_services, monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")
    client = TestClient(create_app(make_services(demo_actions_per_minute=6), demo=True), "http://127.0.0.1")

    def refused(session, forwarded):
        event = {"data": [], "fn_index": 0, "session_hash": session}
        response = client.post("/gradio_api/queue/join", json=event, headers={"X-Forwarded-For": forwarded})
        return response.status_code == 429

    refusals = [refused(f"page{n}", f"made-up-{n}, visitor") for n in range(FEWEST_PAGES + 1)]
    assert refusals == [False] * FEWEST_PAGES + [True]
    assert not refused("page0", "visitor")
    assert not refused("page9", "another")


def test_health_names_a_missing_film(make_services):
    services = make_services()
    (services.home / "films" / services.cases.samples()[0].film_sha256).unlink()
    health = TestClient(create_app(services), "http://127.0.0.1").get("/health").json()
    assert health == {"status": "degraded", "degraded": ["films"]}
