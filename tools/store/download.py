"""Fetches a listed file from a public address, as politely as its server asks."""

import ssl

import httpx
import truststore
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from tools.errors import HilumError

USUAL_WAIT_S = 60  # GitHub's advice, for a limit that names no time


class RateLimitedError(HilumError):
    """The server wants no more requests for a while."""

    def __init__(self, wait_s: float) -> None:
        super().__init__(f"The server limits downloads, and asks for a wait of {max(1, round(wait_s / 60))} min.")
        self.wait_s = wait_s


def download_client() -> httpx.Client:
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's authorities, a hospital's among them
    return httpx.Client(timeout=30, follow_redirects=True, verify=trusted)


def fetch(client: httpx.Client, url: str, size: int) -> bytes:
    """Stops soon after `size` bytes, as a longer file will fail its checksum."""
    content = b""
    with client.stream("GET", url) as response:
        asked = response.headers.get("Retry-After")
        if response.status_code == 429 or (asked and response.status_code in (403, 503)):
            raise RateLimitedError(_seconds(asked))
        for chunk in response.raise_for_status().iter_bytes():
            content += chunk
            if len(content) > size:
                break
    return content


def _seconds(retry_after: str | None) -> float:
    try:
        return Retry().parse_retry_after(retry_after or "")
    except InvalidHeader:
        return USUAL_WAIT_S
