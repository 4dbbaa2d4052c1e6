"""A model worker. It runs in the model's own environment, so it imports nothing of Hilum's.

Its settings come as a line of JSON on standard input, where other users can't read the token. It answers with a line
that holds its port or why it won't start, and it exits when standard input closes.
"""

import base64
import hmac
import io
import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

Generate = Callable[[str, str, bytes], str]  # task, text and PNG in; the model's raw text out
MAIRA_TOKENS = {"report": 300, "grounded report": 450, "phrase": 150}


def _network(config: dict[str, Any]) -> Any:
    import torch
    from transformers import AutoModelForCausalLM

    dtype = torch.float32 if config["device"] == "cpu" else torch.bfloat16
    network = AutoModelForCausalLM.from_pretrained(config["source"], trust_remote_code=True, torch_dtype=dtype)
    return network.to(config["device"], dtype).eval()


def load_maira(config: dict[str, Any]) -> Generate:
    from PIL import Image
    from transformers import AutoProcessor

    processor, network = AutoProcessor.from_pretrained(config["source"], trust_remote_code=True), _network(config)

    def generate(task: str, text: str, png: bytes) -> str:
        image = Image.open(io.BytesIO(png))
        if task == "phrase":
            inputs = processor.format_and_preprocess_phrase_grounding_input(
                frontal_image=image, phrase=text, return_tensors="pt"
            )
        else:
            unknown = dict.fromkeys(
                ("current_lateral", "prior_frontal", "indication", "technique", "comparison", "prior_report")
            )
            inputs = processor.format_and_preprocess_reporting_input(
                current_frontal=image, get_grounding=task == "grounded report", return_tensors="pt", **unknown
            )
        inputs = {name: tensor.to(network.device) for name, tensor in inputs.items()}
        inputs["pixel_values"] = inputs["pixel_values"].to(network.dtype)  # the processor gives float32
        tokens = network.generate(**inputs, max_new_tokens=MAIRA_TOKENS[task], use_cache=True)
        return processor.decode(tokens[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True).lstrip()

    return generate


def load_chexagent(config: dict[str, Any]) -> Generate:
    from transformers import AutoTokenizer

    tokenizer, network = AutoTokenizer.from_pretrained(config["source"], trust_remote_code=True), _network(config)

    def generate(_task: str, text: str, png: bytes) -> str:
        with tempfile.TemporaryDirectory() as folder:  # it takes an image only as a path inside its prompt
            path = Path(folder, "film.png")
            path.write_bytes(png)
            turns = {
                "system": "You are a helpful assistant.",
                "human": tokenizer.from_list_format([{"image": str(path)}, {"text": text}]),
            }
            talk = [{"from": speaker, "value": words} for speaker, words in turns.items()]
            prompt = tokenizer.apply_chat_template(talk, add_generation_prompt=True, return_tensors="pt")
            tokens = network.generate(prompt.to(network.device), do_sample=False, max_new_tokens=512, use_cache=True)
        return tokenizer.decode(tokens[0, prompt.shape[1] : -1])

    return generate


LOADERS = {"maira-2": load_maira, "chexagent": load_chexagent}


def handler_for(generate: Generate, token: str) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            if not hmac.compare_digest(self.headers.get("Authorization", "").encode(), f"Bearer {token}".encode()):
                return self._send(401, {"error": "Wrong token."})
            try:
                asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                text = generate(asked["task"], asked["text"], base64.b64decode(asked["image"]))
            except Exception as error:  # the app decides what to do, out of memory included
                return self._send(500, {"error": f"{type(error).__name__}: {error}"})
            return self._send(200, {"text": text})

        def _send(self, status: int, body: dict[str, str]) -> None:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_: Any) -> None:
            """Requests aren't logged."""

    return Handler


def main() -> None:
    config, reply = json.loads(sys.stdin.readline()), sys.stdout
    sys.stdout = sys.stderr  # the models print as they load

    def exit_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    try:
        import transformers

        # On another release these models can write fluent reports while ignoring the image.
        if transformers.__version__ != config["transformers"]:
            raise RuntimeError(f"it needs transformers {config['transformers']}, and found {transformers.__version__}")
        server = HTTPServer(("127.0.0.1", 0), handler_for(LOADERS[config["model"]](config), config["token"]))
    except Exception as error:
        print(json.dumps({"error": str(error)}), file=reply, flush=True)
        raise
    print(json.dumps({"port": server.server_port, "transformers": transformers.__version__}), file=reply, flush=True)
    # Only now: on Windows, loading a library while a thread waits on standard input deadlocks.
    threading.Thread(target=exit_with_parent, daemon=True).start()
    server.serve_forever()


if __name__ == "__main__":
    main()
