"""The language model: an OpenAI-compatible server, or transformers in this process."""

import queue
import re
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from tools.errors import InputError, ModelError
from tools.settings import Settings

LanguageMessage = dict[str, str]  # role and content
Messages = Sequence[Mapping[str, Any]]  # a vision model's content is a list of parts

RETRIES = 2  # after a 429, a 5xx or a refused connection
THINKING_TOKENS = 4000  # a model that thinks before it replies spends these out of the same limit
LONGEST_REPLY = 50_000  # characters, thinking included

_THINKING = re.compile(r"<think>.*?(?:</think>|$)|<(?:t(?:h(?:i(?:nk?)?)?)?)?$", re.DOTALL)
_SAMPLING_OPTIONS = re.compile(r"max_tokens|temperature|\bstop\b")


class CutShortError(ModelError):
    """The reply reached its limit of tokens."""

    def __init__(self) -> None:
        super().__init__("The language model's reply was cut short.")


class Language(ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        self.fault = ""  # why the last call failed
        self.permit: Callable[[], None] = lambda: None  # raises ModelError to refuse a call
        self._thinks = False  # learnt from its replies

    def stream(self, messages: Messages, max_tokens: int, stop: Sequence[str] = ()) -> Iterator[str]:
        """Yields the reply without its thinking. Raises ModelError if it fails, is empty or is cut short."""
        try:
            self.permit()
            yield from self._spoken(self._pieces(messages, max_tokens, stop))
        except ModelError as error:
            self.fault = str(error)
            raise
        self.fault = ""

    def complete(self, messages: Messages, max_tokens: int, stop: Sequence[str] = ()) -> str:
        # Some chat templates open the thinking themselves, so only its end is in the reply.
        text = "".join(self.stream(messages, max_tokens, stop)).rpartition("</think>")[2].strip()
        for marker in stop:  # some servers ignore the stop strings, and transformers keeps them
            text = text.partition(marker)[0]
        return text

    def _spoken(self, pieces: Iterable[str]) -> Iterator[str]:
        whole, given = "", 0
        for piece in pieces:
            whole += piece
            if len(whole) > LONGEST_REPLY:
                raise CutShortError
            self._thinks |= "<think>" in whole
            spoken = whole_characters(_THINKING.sub("", whole)).lstrip()
            if spoken[given:]:
                yield spoken[given:]
                given = len(spoken)
        if not given:
            raise ModelError("The language model replied with nothing.")

    def _token_limit(self, max_tokens: int) -> int:
        return max_tokens + THINKING_TOKENS if self._thinks else max_tokens

    @abstractmethod
    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]: ...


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

        if self._takes_sampling_options:
            options = {"max_tokens": self._token_limit(max_tokens), "temperature": 0}
            try:
                yield from self._request(messages, options | ({"stop": list(stop)} if stop else {}))
                return
            except openai.BadRequestError as refusal:
                if not _SAMPLING_OPTIONS.search(refusal.message):
                    raise
        yield from self._request(messages, {"max_completion_tokens": max_tokens + THINKING_TOKENS})
        self._takes_sampling_options = False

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
        with self._busy:
            try:
                tokenizer, model = self._loaded = self._loaded or self._load()
                prompt = tokenizer.apply_chat_template(list(messages), add_generation_prompt=True, return_tensors="pt")
                started = time.monotonic()
                tokens = model.generate(**prompt.to(model.device), do_sample=False, tokenizer=tokenizer, **limits)
            except (OSError, RuntimeError, ValueError) as error:
                raise ModelError(f"The language model failed to load or run ({type(error).__name__}).") from error
        if time.monotonic() - started >= self._timeout_s:
            raise ModelError("The language model took too long.")
        written = tokens[0, prompt["input_ids"].shape[1] :]
        yield tokenizer.decode(written, skip_special_tokens=True)
        if len(written) >= most_tokens:
            raise CutShortError

    def _load(self) -> tuple[Any, Any]:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        device = torch.accelerator.current_accelerator(check_available=True)
        model: Any = AutoModelForCausalLM.from_pretrained(
            self.name, local_files_only=self._offline, dtype="auto" if device else torch.float32
        )
        return AutoTokenizer.from_pretrained(self.name, local_files_only=self._offline), model.to(device or "cpu")


def language_model(settings: Settings) -> Language | None:
    if not settings.llm_model:
        if settings.llm_url:
            raise InputError("HILUM_LLM_URL is set, so HILUM_LLM_MODEL must name the model that it serves.")
        return None
    if not settings.llm_url:
        return LocalLanguage(settings.llm_model, settings.offline, settings.llm_timeout_s)
    key = settings.llm_key.get_secret_value() if settings.llm_key else None
    return ServerLanguage(settings.llm_url, settings.llm_model, key, settings.llm_timeout_s)
