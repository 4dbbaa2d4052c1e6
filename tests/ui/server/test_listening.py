"""How the server treats its connections."""

import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx

from scripts.servers import running_app


def test_an_idle_connection_lasts_longer_than_a_client_keeps_it(tmp_path):
    with running_app(tmp_path) as url, closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        for idle_s in (0, httpx.Limits().keepalive_expiry + 2):
            time.sleep(idle_s)
            connection.request("GET", "/web/icon.svg")
            assert b"<svg" in connection.getresponse().read()
