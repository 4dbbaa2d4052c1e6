import json
import time

import pytest

from scripts.servers import local_server
from tools.errors import ModelError
from tools.language import THINKING_TOKENS, ServerLanguage

HELLO = [{"role": "user", "content": "Hello"}]


def event(content, finish_reason=None):
    choice = {"delta": {"content": content}, "finish_reason": finish_reason}
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


DONE = event("", "stop") + b"data: [DONE]\n\n"


def streamed(*events):
    return 200, iter(events)


def replies_to(*responses, path="/v1", calls=1, timeout_s=30):
    """The last reply's text, and each request's path and body."""
    requests = []

    def respond(asked_path, body):
        requests.append((asked_path, json.loads(body)))
        return responses[len(requests) - 1]

    with local_server(respond) as url:
        language = ServerLanguage(url + path, "scripted", "key", timeout_s)
        texts = [language.complete(HELLO, 50, ["\nEnd"]) for _ in range(calls)]
    return texts[-1], requests


@pytest.mark.parametrize(
    ("events", "text"),
    [
        ((event("<thi"), event("nk>A mass?</th"), event("ink>\n\nNo "), event("mass."), DONE), "No mass."),
        ((event("A mass?</think>No mass."), DONE), "No mass."),
        ((event("<unused9"), event("4>thought A mass?<unused95>No mass."), DONE), "No mass."),
        ((event("CTR <"), event(" 0.5", "stop")), "CTR < 0.5"),
        ((event("Half \ud83d an emoji"), DONE), "Half  an emoji"),
        ((event("Whole \ud83d"), event("\ude00"), DONE), "Whole \U0001f600"),
        ((b": keep-alive\n\n", b'data: {"choices": []}\n\n', event("Fine.\nEnd of it"), DONE), "Fine."),
    ],
)
def test_only_what_the_model_says_is_the_reply(events, text):
    assert replies_to(streamed(*events))[0] == text
    with local_server(lambda *_: streamed(*events)) as url:
        language = ServerLanguage(url, "scripted", None, 30)
        assert {"".join(language.stream(HELLO, 50)).removesuffix("\nEnd of it") for _ in range(2)} == {text}


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ((event(""), DONE), "nothing"),
        ((event("<think>Hm.</think> "), DONE), "nothing"),
        ((event("There is a pneumo"),), "broke off"),
        ((event("There is a pneumo", "length"), DONE), "cut short"),
        ((b'data: {"error": {"message": "overloaded"}}\n\n',), "broke off"),
        ((b"data: <html>\n\n",), "isn't a reply"),
    ],
)
def test_an_empty_or_partial_reply_is_a_fault_that_is_remembered(events, cause):
    with local_server(lambda *_: streamed(*events)) as url:
        language = ServerLanguage(url, "scripted", None, 30)
        with pytest.raises(ModelError, match=cause):
            language.complete(HELLO, 50)
    assert cause in language.fault


@pytest.mark.parametrize("drip", [event("a"), b": keep-alive\n\n", b"d"])
def test_the_timeout_bounds_a_reply_that_trickles(drip):
    def trickle():
        for _ in range(600):
            time.sleep(0.05)
            yield drip

    with pytest.raises(ModelError, match="too long"):
        replies_to((200, trickle()), timeout_s=0.4)


def test_a_server_error_is_retried():
    assert replies_to((503, b"{}"), streamed(event("Hi."), DONE))[0] == "Hi."


def test_a_reasoning_model_is_asked_again_without_the_options_that_it_refuses():
    refusal = json.dumps({"error": {"message": "Unsupported parameter: 'max_tokens' is not supported."}}).encode()
    _, requests = replies_to((400, refusal), streamed(event("Hi."), DONE), streamed(event("Hi."), DONE), calls=2)
    for _, body in requests[1:]:
        assert set(body) == {"model", "messages", "stream", "max_completion_tokens"}


@pytest.mark.parametrize(
    "thought", [event("<think>Hm.</think>"), b'data: {"choices": [{"delta": {"reasoning_content": "Hm."}}]}\n\n']
)
def test_a_model_that_thinks_gets_room_to(thought):
    responses = [streamed(thought, event("Hi."), DONE) for _ in range(2)]
    _, requests = replies_to(*responses, calls=2)
    assert [body["max_tokens"] for _, body in requests] == [50, 50 + THINKING_TOKENS]


def test_a_reply_that_hidden_thinking_cut_short_is_asked_for_again_with_what_room_the_server_has():
    refusal = json.dumps({"error": {"message": "'max_tokens' or 'max_completion_tokens' is too large"}}).encode()
    cut, whole = streamed(event("There", "length")), [streamed(event("There is none."), DONE) for _ in range(2)]
    text, requests = replies_to(cut, (400, refusal), *whole, calls=2)
    assert text == "There is none."
    assert [body["max_tokens"] - 50 for _, body in requests] == [0, THINKING_TOKENS, *[THINKING_TOKENS // 2] * 2]


def test_a_proxy_in_the_environment_never_sees_plain_http(monkeypatch):
    proxied = []
    with local_server(lambda path, _: proxied.append(path) or (502, b"{}")) as proxy:
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy)
        assert replies_to(streamed(event("Hi."), DONE))[0] == "Hi."
    assert proxied == []


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azures_query_is_kept(ending):
    _, [(path, _)] = replies_to(
        streamed(event("Hi."), DONE), path=f"/openai/deployments/a{ending}?api-version=2024-10"
    )
    assert path == "/openai/deployments/a/chat/completions?api-version=2024-10"
