"""The language model: an OpenAI-compatible server, or transformers in this process."""

import queue
import re
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlsplit

from tools.errors import InputError, ModelError
from tools.gpu_turns import turn_on
from tools.settings import Settings

LanguageMessage = dict[str, str]  # role and content
Messages = Sequence[Mapping[str, Any]]  # a vision model's content is a list of parts

RETRIES = 2  # after a 429, a 5xx or a refused connection
THINKING_TOKENS = 4000  # a model that thinks before it replies spends these out of the same limit
LONGEST_REPLY = 50_000  # characters, thinking included
LEAST_ROOM = 500  # tokens: less is of no use for thinking

# DeepSeek's and Qwen's marks, MedGemma's, and Mistral's.
_THOUGHT_MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<unused94>": "<unused95>",
    "[THINK]": "[/THINK]",
}
_SAMPLING_OPTIONS = re.compile(r"max_tokens|temperature|\bstop\b")
_LIMIT_TOO_LARGE = re.compile(r"too large|context (?:length|window|size)")


class CutShortError(ModelError):
    """The reply reached its limit of tokens."""

    def __init__(self) -> None:
        super().__init__("The language model's reply was cut short.")


class Language(ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        self.fault = ""  # why the last call failed
        self.permit: Callable[[], None] = lambda: None  # raises ModelError to refuse a call
        # Learnt from its replies.
        self._thinks = False
        self._begins_in_thought: bool | None = None  # its chat template opens the thinking, so only the end is marked
        self._room = THINKING_TOKENS

    def stream(self, messages: Messages, max_tokens: int, stop: Sequence[str] = ()) -> Iterator[str]:
        """Yields the reply without its thinking. Raises ModelError if it fails, is empty or is cut short."""
        given = ""
        with self._watched():
            for spoken in self._drafts(messages, max_tokens, stop):
                if spoken.startswith(given) and spoken != given:
                    yield spoken[len(given) :]
                    given = spoken
            if spoken != given:  # its second try began differently
                raise CutShortError

    def complete(self, messages: Messages, max_tokens: int, stop: Sequence[str] = ()) -> str:
        with self._watched():
            *_, text = self._drafts(messages, max_tokens, stop)
        for marker in stop:  # some servers ignore the stop strings, and transformers keeps them
            text = text.partition(marker)[0]
        return text.strip()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            self.permit()
            yield
        except ModelError as error:
            self.fault = str(error)
            raise
        self.fault = ""

    def _drafts(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        """All that has been spoken so far, as it grows. Thinking may be hidden, so a cut reply gets a second try."""
        had_room = self._thinks
        try:
            yield from self._attempt(messages, max_tokens, stop, last_try=had_room)
        except CutShortError:
            if had_room:
                raise
            self._thinks = True
            yield from self._attempt(messages, max_tokens, stop, last_try=True)

    def _attempt(self, messages: Messages, max_tokens: int, stop: Sequence[str], last_try: bool) -> Iterator[str]:
        """Holds a reply back until it is known not to have begun inside a thought."""
        whole = ""
        try:
            for piece in self._pieces(messages, max_tokens, stop):
                whole += piece
                if len(whole) > LONGEST_REPLY:
                    raise CutShortError
                if self._begins_in_thought is False or _marked(whole):
                    yield _spoken(whole)
        except CutShortError:
            if last_try and not self._begins_in_thought:
                yield _spoken(whole)
            raise
        self._thinks |= _marked(whole)
        self._begins_in_thought = any(end in whole and start not in whole for start, end in _THOUGHT_MARKS.items())
        if not _spoken(whole):
            raise ModelError("The language model replied with nothing.")
        yield _spoken(whole)

    def _token_limit(self, max_tokens: int) -> int:
        return max_tokens + self._room if self._thinks else max_tokens

    @abstractmethod
    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]: ...


def _marked(reply: str) -> bool:
    return any(mark in reply for marks in _THOUGHT_MARKS.items() for mark in marks)


def _spoken(reply: str) -> str:
    """The reply without its thoughts, whole or not, and without the first letters of a mark that may be arriving."""
    for start, end in _THOUGHT_MARKS.items():
        reply = re.sub(rf"{re.escape(start)}.*?(?:{re.escape(end)}|$)", "", reply, flags=re.DOTALL).rpartition(end)[2]
    arriving = (start[:length] for start in _THOUGHT_MARKS for length in range(1, len(start)))
    return whole_characters(reply.removesuffix(next(filter(reply.endswith, arriving), ""))).lstrip()


def whole_characters(text: str) -> str:
    """Drops any half of an emoji, which JSON can carry but UTF-8 can't."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


class ServerLanguage(Language):
    def __init__(self, url: str, model: str, key: str | None, timeout_s: float) -> None:
        import openai  # slow to import, and most commands have no use for it

        super().__init__(model)
        address = urlsplit(url)
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        query = dict(parse_qsl(address.query))
        self._client = openai.OpenAI(
            base_url=address._replace(path=path, query="").geturl(),
            default_query=query,
            api_key=key or "none",  # or the client would send this server the host's OPENAI_API_KEY
            default_headers={"api-key": key} if key and "api-version" in query else None,  # as Azure wants it
            timeout=timeout_s,
            max_retries=RETRIES,
            # A proxy only tunnels HTTPS. In plain HTTP it would see the question and the film.
            http_client=openai.DefaultHttpxClient(trust_env=address.scheme == "https" and not _is_local(address)),
        )
        self._timeout_s = timeout_s
        self._takes_sampling_options = True  # OpenAI's reasoning models don't

    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        """Reads the reply on another thread, so that the timeout bounds all of it and not only each read."""
        deadline = time.monotonic() + self._timeout_s
        arrivals: queue.SimpleQueue[str | ModelError | None] = queue.SimpleQueue()
        abandoned = threading.Event()

        def read() -> None:
            try:
                for piece in self._reply(messages, max_tokens, stop):
                    if abandoned.is_set():
                        return
                    arrivals.put(piece)
                arrivals.put(None)
            except Exception as error:  # whatever it is, the caller is waiting to hear of it
                arrivals.put(_in_words(error))

        threading.Thread(target=read, name="language model", daemon=True).start()
        try:
            while (left_s := deadline - time.monotonic()) > 0:
                arrival = arrivals.get(timeout=left_s)
                if arrival is None:
                    return
                if isinstance(arrival, ModelError):
                    raise arrival
                yield arrival
        except queue.Empty:
            pass
        finally:
            abandoned.set()
        raise ModelError("The language model took too long.")

    def _reply(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        import openai

        plain = self._takes_sampling_options
        while True:
            options: dict[str, Any] = {"max_completion_tokens": max_tokens + self._room}
            if plain:
                options = {"max_tokens": self._token_limit(max_tokens), "temperature": 0}
                options |= {"stop": list(stop)} if stop else {}
            try:
                yield from self._request(messages, options)
            except openai.BadRequestError as refusal:
                if _LIMIT_TOO_LARGE.search(refusal.message):
                    if not self._room or (plain and not self._thinks):
                        raise
                    self._room = self._room // 2 if self._room > LEAST_ROOM else 0
                elif plain and _SAMPLING_OPTIONS.search(refusal.message):
                    plain = False
                else:
                    raise
            else:
                self._takes_sampling_options = plain
                return

    def _request(self, messages: Messages, options: Mapping[str, Any]) -> Iterator[str]:
        create: Any = self._client.chat.completions.create
        with create(model=self.name, messages=list(messages), stream=True, **options) as stream:
            if "text/event-stream" not in stream.response.headers.get("Content-Type", ""):  # it doesn't stream
                stream.response.read()
                choice = stream.response.json()["choices"][0]
                yield from self._content(choice["message"], choice.get("finish_reason"))
                return
            # The stream hides keep-alives, so a server that sends nothing else would hold this thread for ever.
            hang_up = threading.Timer(self._timeout_s, stream.close)
            hang_up.daemon, finished = True, False
            hang_up.start()
            try:
                for choice in (choice for chunk in stream for choice in chunk.choices):
                    yield from self._content(dict(choice.delta or ()), choice.finish_reason)
                    finished |= bool(choice.finish_reason)
            finally:
                hang_up.cancel()
        if not finished:
            raise ModelError("The language model's reply broke off.")

    def _content(self, message: Mapping[str, Any], finish_reason: str | None) -> Iterator[str]:
        self._thinks |= bool(message.get("reasoning_content") or message.get("reasoning"))
        content = message.get("content") or ""
        if not isinstance(content, str):
            raise TypeError("The content isn't text.")
        yield content
        if finish_reason in ("length", "content_filter"):
            raise CutShortError


def _is_local(address: SplitResult) -> bool:
    with suppress(ValueError):
        return ip_address(address.hostname or "").is_private
    return address.hostname == "localhost"


def _in_words(error: Exception) -> ModelError:
    """Words a failure. The server's own message may quote the key or the question, so it isn't passed on."""
    import openai

    match error:
        case ModelError():
            return error
        case openai.APITimeoutError():
            return ModelError("The language model took too long.")
        case openai.APIStatusError():
            return ModelError(f"The language model's server refused (HTTP {error.status_code}).")
        case openai.APIConnectionError():
            return ModelError("The language model's server can't be reached.")
        case ValueError() | LookupError() | TypeError() | AttributeError():
            return ModelError("The language model's server sent something that isn't a reply.")
    return ModelError("The language model's reply broke off.")


class LocalLanguage(Language):
    def __init__(self, source: str, offline: bool, timeout_s: float) -> None:
        super().__init__(source)
        self._offline = offline
        self._timeout_s = timeout_s
        self._busy = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None

    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        most_tokens = self._token_limit(max_tokens)
        limits = {"max_new_tokens": most_tokens, "max_time": self._timeout_s, "stop_strings": list(stop) or None}
        device = _accelerator()
        with self._busy, turn_on(device):
            try:
                tokenizer, model = self._loaded = self._loaded or self._load(device)
                prompt = tokenizer.apply_chat_template(list(messages), add_generation_prompt=True, return_tensors="pt")
                started = time.monotonic()
                tokens = model.generate(**prompt.to(model.device), do_sample=False, tokenizer=tokenizer, **limits)
            except (OSError, RuntimeError, ValueError) as error:
                raise ModelError(f"The language model failed to load or run ({type(error).__name__}).") from error
            written = tokens[0, prompt["input_ids"].shape[1] :].tolist()
        if time.monotonic() - started >= self._timeout_s:
            raise ModelError("The language model took too long.")
        yield tokenizer.decode(written, skip_special_tokens=True)
        if len(written) >= most_tokens:
            raise CutShortError

    def _load(self, device: str) -> tuple[Any, Any]:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        model: Any = AutoModelForCausalLM.from_pretrained(
            self.name, local_files_only=self._offline, dtype=torch.float32 if device == "cpu" else "auto"
        )
        return AutoTokenizer.from_pretrained(self.name, local_files_only=self._offline), model.to(device)


def _accelerator() -> str:
    import torch

    device = torch.accelerator.current_accelerator(check_available=True)
    return device.type if device else "cpu"


def language_model(settings: Settings) -> Language | None:
    if not settings.llm_model:
        if settings.llm_url:
            raise InputError("HILUM_LLM_URL is set, so HILUM_LLM_MODEL must name the model that it serves.")
        return None
    if not settings.llm_url:
        return LocalLanguage(settings.llm_model, settings.offline, settings.llm_timeout_s)
    key = settings.llm_key.get_secret_value() if settings.llm_key else None
    return ServerLanguage(settings.llm_url, settings.llm_model, key, settings.llm_timeout_s)
