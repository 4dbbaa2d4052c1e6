"""A real llama.cpp server, with a Llama-architecture model converted from its published weights."""

import json
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import httpx
import pytest
from huggingface_hub import snapshot_download
from safetensors import safe_open

from scripts.servers import eventually
from tests.servers import free_port


def as_gguf(model, target):
    """Writes it with 8-bit weights. llama.cpp's own converter isn't part of its packages."""
    folder = Path(snapshot_download(model, allow_patterns=["*.json", "model.safetensors"]))
    config, tokenizer, options = (
        json.loads((folder / f"{name}.json").read_text()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    heads, vocabulary = config["num_attention_heads"], tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(options["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(folder / "model.safetensors", "pt") as weights:
        for name in weights.keys():  # noqa: SIM118  it isn't a dict
            tensor, known_as = weights.get_tensor(name).float().numpy(), names.get_name(name, (".weight",))
            if name.endswith(("q_proj.weight", "k_proj.weight")):  # the two order the rotary pairs differently
                count = heads if "q_proj" in name else config["num_key_value_heads"]
                tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
            writer.add_tensor(known_as, gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def healthy_server(command):
    """Runs the command with a host and a port. Yields its OpenAI-compatible address once it is ready."""
    port = free_port()

    def is_ready():
        assert server.poll() is None, "The server exited."
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health").is_success

    with subprocess.Popen([*command, "--host", "127.0.0.1", "--port", str(port)]) as server:
        try:
            eventually(is_ready, seconds=600)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@contextmanager
def llama_server(model, cache):
    program = shutil.which("llama-server")
    if not program:
        pytest.skip("llama.cpp's llama-server isn't on PATH")
    converted = cache / f"{model.replace('/', '--')}.gguf"
    if not converted.exists():
        as_gguf(model, converted.with_suffix(".part"))
        converted.with_suffix(".part").rename(converted)
    with healthy_server([program, "--model", converted, "--ctx-size", "8192", "--parallel", "1"]) as url:
        yield url
