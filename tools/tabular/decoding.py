"""Users' files as text and as JSON."""

import io
import json
from typing import Any

import charset_normalizer

from tools.errors import InputError

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]  # what trackers and spreadsheets write
MAX_JSON_BYTES = 50 * 10**6  # once parsed, it takes ten times that


class DecodedText:
    """Bytes that can be read as lines again and again, with no decoded copy kept."""

    def __init__(self, content: bytes) -> None:
        match = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
        if match is None:
            raise InputError("The file isn't text in UTF-8, UTF-16 or Windows-1252. Save it as CSV or Excel.")
        self._content = content
        self._encoding = "utf_8_sig" if match.encoding == "utf_8" else match.encoding

    def open(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self._content), self._encoding, errors="replace")

    def is_json(self) -> bool:
        start = "".join(self.open().read(2000).split())
        return start.startswith(("[{", "[[", "[]", '{"'))

    def json(self) -> Any:
        """One value, or a list of them if there is one on each line."""
        if len(self._content) > MAX_JSON_BYTES:
            raise InputError(f"The file is over the limit of {MAX_JSON_BYTES // 10**6} MB for JSON. Split it.")
        try:
            try:
                return json.load(self.open())
            except json.JSONDecodeError as error:
                if error.msg != "Extra data":
                    raise
                return [json.loads(line) for line in self.open() if line.strip()]
        except RecursionError:
            raise InputError("The file's JSON is nested too deeply.") from None
        except ValueError as error:
            raise InputError(f"The file isn't valid JSON: {error}.") from None


def decode_text(content: bytes) -> str:
    return DecodedText(content).open().read()
