"""The language model: an OpenAI-compatible server, or transformers in this process. It is only ever sent text."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import httpx

from tools.errors import InputError, ModelError
from tools.settings import Settings

Message = dict[str, str]  # role and content
LONGEST_RETRY_WAIT_S = 3


class Language(ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        self.fault = ""  # why the last call failed
        self.permit: Callable[[], None] = lambda: None  # raises ModelError to refuse a call

    def stream(self, messages: Sequence[Message], max_tokens: int, stop: Sequence[str] = ()) -> Iterator[str]:
        """The reply in pieces. Raises ModelError, with a cause that a user may read, if it can't be had."""
        try:
            self.permit()
            yield from self._pieces(messages, max_tokens, stop)
        except ModelError as error:
            self.fault = str(error)
            raise
        self.fault = ""

    def complete(self, messages: Sequence[Message], max_tokens: int, stop: Sequence[str] = ()) -> str:
        text = "".join(self.stream(messages, max_tokens, stop)).strip()
        for marker in stop:  # some servers ignore the stop strings, and transformers keeps them
            text = text.partition(marker)[0]
        return text

    @abstractmethod
    def _pieces(self, messages: Sequence[Message], max_tokens: int, stop: Sequence[str]) -> Iterator[str]: ...


class ServerLanguage(Language):
    def __init__(self, url: str, model: str, key: str | None, timeout_s: float) -> None:
        super().__init__(model)
        self._url = f"{url.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        self._timeout_s = timeout_s
        self._client = httpx.Client(timeout=timeout_s, headers={"Authorization": f"Bearer {key}"} if key else {})

    def _pieces(self, messages: Sequence[Message], max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        body = {"model": self.name, "messages": messages, "max_tokens": max_tokens, "temperature": 0, "stream": True}
        body |= {"stop": stop} if stop else {}
        try:
            for last_try in (False, True):
                with self._client.stream("POST", self._url, json=body) as response:
                    if last_try or response.status_code != httpx.codes.TOO_MANY_REQUESTS:
                        yield from self._read(response.raise_for_status())
                        return
                wait = response.headers.get("Retry-After", "1")
                time.sleep(min(int(wait) if wait.isdigit() else 1, LONGEST_RETRY_WAIT_S))
        except httpx.TimeoutException:
            raise ModelError("The language model took too long.") from None
        except httpx.HTTPStatusError as error:
            raise ModelError(f"The language model's server refused (HTTP {error.response.status_code}).") from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise ModelError("The language model's server can't be reached.") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ModelError("The language model's server sent something that isn't a reply.") from None

    def _read(self, response: httpx.Response) -> Iterator[str]:
        if "text/event-stream" not in response.headers.get("Content-Type", ""):  # it doesn't stream
            yield json.loads(response.read())["choices"][0]["message"]["content"].strip()
            return
        deadline = time.monotonic() + self._timeout_s
        for line in response.iter_lines():
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("The reply never ended.")
            if line.startswith("data:") and (event := line.removeprefix("data:").strip()) != "[DONE]":
                yield "".join(choice.get("delta", {}).get("content") or "" for choice in json.loads(event)["choices"])


class LocalLanguage(Language):
    def __init__(self, source: str, offline: bool, timeout_s: float) -> None:
        super().__init__(source)
        self._offline = offline
        self._timeout_s = timeout_s
        self._busy = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None

    def _pieces(self, messages: Sequence[Message], max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        limits = {"max_new_tokens": max_tokens, "max_time": self._timeout_s, "stop_strings": list(stop) or None}
        with self._busy:
            try:
                tokenizer, model = self._loaded = self._loaded or self._load()
                prompt = tokenizer.apply_chat_template(list(messages), add_generation_prompt=True, return_tensors="pt")
                tokens = model.generate(**prompt.to(model.device), do_sample=False, tokenizer=tokenizer, **limits)
            except (OSError, RuntimeError, ValueError) as error:
                raise ModelError(f"The language model failed to load or run ({type(error).__name__}).") from error
        yield tokenizer.decode(tokens[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True)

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
