"""Starts a worker, talks to it over loopback, and starts it again if it dies."""

import base64
import json
import os
import secrets
import subprocess
import threading
from contextlib import suppress
from importlib.resources import files

import httpx

from tools.errors import ModelError
from tools.film.files import encode_png
from tools.film.geometry import Pixels
from tools.models.roles import Setup
from tools.models.workers.environment import TRANSFORMERS, interpreter, is_installed

REPLY_TIMEOUT_S = 600  # a large model on a CPU is this slow
START_TIMEOUT_S = 3600  # the first start downloads up to 28 GB


class Worker:
    def __init__(self, model: str, setup: Setup) -> None:
        if not is_installed(setup.folder):
            raise ModelError(f"Run `hilum models install {model}` first.")
        self._model, self._setup = model, setup
        self._start()

    def generate(self, task: str, text: str, image: Pixels) -> str:
        body = {"task": task, "text": text, "image": base64.b64encode(encode_png(image)).decode()}
        try:
            response = self._client.post("/generate", json=body)
        except httpx.TimeoutException:
            self.close()  # it is still busy; the next request starts a fresh one
            raise ModelError(f"The {self._model} worker took too long.") from None
        except httpx.TransportError:
            self.close()
            self._start()
            response = self._client.post("/generate", json=body)
        if response.is_error:
            raise ModelError(f"The {self._model} worker failed. {response.json()['error']}")
        return response.json()["text"]

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError, ValueError):
            self.process.communicate()

    def _start(self) -> None:
        setup, token = self._setup, secrets.token_urlsafe(32)
        config = {
            "model": self._model,
            "transformers": TRANSFORMERS[self._model],
            "source": setup.source,
            "device": setup.device,
            "token": token,
        }
        environment = (
            os.environ | {"NO_ALBUMENTATIONS_UPDATE": "1"} | ({"HF_HUB_OFFLINE": "1"} if setup.offline else {})
        )
        command = [str(interpreter(setup.folder)), "-I", str(files("tools.models.workers") / "server.py")]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        )
        print(json.dumps(config), file=self.process.stdin, flush=True)
        deadline = threading.Timer(START_TIMEOUT_S, self.process.kill)
        deadline.daemon = True
        deadline.start()
        greeting = self.process.stdout.readline() if self.process.stdout else ""
        deadline.cancel()
        hello = json.loads(greeting or '{"error": "it crashed, or took too long to load"}')
        if "error" in hello:
            self.close()
            raise ModelError(f"The {self._model} worker won't start: {hello['error']}")
        self.transformers_version, self.url = hello["transformers"], f"http://127.0.0.1:{hello['port']}"
        # No proxy from the environment: the film must not leave this machine.
        self._client = httpx.Client(
            base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=REPLY_TIMEOUT_S, trust_env=False
        )
