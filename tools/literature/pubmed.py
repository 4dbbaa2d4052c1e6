"""PubMed through NCBI's E-utilities. A query is built from the vocabulary alone, never from a user's words."""

import logging
import re
import ssl
import threading
import time
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from xml.etree import ElementTree

import httpx
import truststore
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from tools.findings.bundled import FINDINGS
from tools.settings import Settings

log = logging.getLogger(__name__)
logging.getLogger("httpx").setLevel(logging.WARNING)

EUTILS_URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/"
# NCBI allows three requests a second, or ten with a key. One fewer leaves room for uneven delays.
REQUESTS_A_SECOND, REQUESTS_A_SECOND_WITH_KEY = 2, 9
REST_AFTER_FAILURE_S = 60  # so that an outage slows one turn, not all of them
RETRACTION_TYPES = {"D016441", "D016440"}  # the retracted paper, and its notice
SNIPPET_CHARACTERS = 320


@dataclass(frozen=True)
class Article:
    pmid: str
    title: str
    source: str  # journal or book, and year
    snippet: str

    @property
    def url(self) -> str:
        return f"https://pubmed.ncbi.nlm.nih.gov/{self.pmid}/"


class _RestingError(Exception):
    """PubMed failed a moment ago, so it isn't asked."""


class PubMed:
    def __init__(self, settings: Settings) -> None:
        self._url = settings.pubmed_url or (None if settings.offline else EUTILS_URL)
        self._identity = {"db": "pubmed", "tool": "hilum"}
        if settings.pubmed_email:
            self._identity["email"] = settings.pubmed_email
        if settings.pubmed_key:
            self._identity["api_key"] = settings.pubmed_key.get_secret_value()
        self._rate = RateLimitItemPerSecond(REQUESTS_A_SECOND_WITH_KEY if settings.pubmed_key else REQUESTS_A_SECOND)
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._cached_search = lru_cache(len(FINDINGS))(self._search)
        self._asking = {finding: threading.Lock() for finding in FINDINGS}  # a whole class shares one search
        self._resting_until = 0.0
        self.failing = False

    def articles(self, finding: str, most: int = 2) -> list[Article]:
        """Finds reviews of a finding, or none if PubMed can't be asked. A reply is kept for the day."""
        if not self._url:
            return []
        with self._asking[finding]:
            try:
                return self._cached_search(finding, date.today())[:most]
            except _RestingError:
                return []
            except (httpx.HTTPError, httpx.InvalidURL, ElementTree.ParseError, ValueError) as error:
                # Only the type: NCBI's error bodies echo the caller's address.
                log.warning("PubMed can't be asked (%s)", type(error).__name__)
                self._resting_until, self.failing = time.monotonic() + REST_AFTER_FAILURE_S, True
                return []

    def _search(self, finding: str, _day: date) -> list[Article]:
        if time.monotonic() < self._resting_until:
            raise _RestingError
        topic = FINDINGS[finding].search_term or FINDINGS[finding].name
        term = (
            f'"{topic}"[Title] AND ("chest radiograph" OR "chest radiography" OR "chest x-ray") AND '
            "review[Publication Type] "
            'NOT "retracted publication"[Publication Type]'
        )
        hits = self._get("esearch.fcgi", {"term": term, "sort": "relevance", "retmax": "6"})
        # PubMed drops a phrase that it doesn't know, and then answers a wider question.
        dropped = " ".join(element.text or "" for element in hits.iter() if element.tag.endswith("PhraseNotFound"))
        ids = [element.text or "" for element in hits.findall("IdList/Id")]
        if not ids or topic in dropped.lower():
            return []
        return parse_articles(self._get("efetch.fcgi", {"id": ",".join(ids), "retmode": "xml"}))

    def _get(self, route: str, query: dict[str, str]) -> ElementTree.Element:
        while not self._limiter.hit(self._rate):
            time.sleep(0.05)
        trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # a hospital's proxy has its own authority
        with httpx.Client(base_url=self._url or "", timeout=4, params=self._identity, verify=trusted) as client:
            response = client.get(route, params=query)
        root = ElementTree.fromstring(response.raise_for_status().content)
        if root.find("ERROR") is not None:
            raise ValueError("PubMed reported an error")
        self.failing = False
        return root


def parse_articles(root: ElementTree.Element) -> list[Article]:
    articles = []
    for record in (*root.findall("PubmedArticle/MedlineCitation"), *root.findall("PubmedBookArticle/BookDocument")):
        types = {kind.get("UI") for kind in record.iter("PublicationType")}
        if types & RETRACTION_TYPES or record.find(".//CommentsCorrections[@RefType='RetractionIn']") is not None:
            continue
        title = _text(record, "Article/ArticleTitle", "ArticleTitle", "Book/BookTitle")
        venue = _text(record, "Article/Journal/ISOAbbreviation", "Article/Journal/Title", "Book/BookTitle")
        year = _text(record, ".//PubDate/Year", ".//PubDate/MedlineDate")[:4]
        abstract = _text(record, ".//Abstract/AbstractText[@NlmCategory='CONCLUSIONS']", ".//Abstract/AbstractText")
        if len(abstract) > SNIPPET_CHARACTERS:
            abstract = re.sub(r"\s\S*$", " …", abstract[:SNIPPET_CHARACTERS])
        if title and (pmid := _text(record, "PMID")).isdigit():
            articles.append(Article(pmid, title, f"{venue} {year}".strip(), abstract))
    return articles


def _text(record: ElementTree.Element, *paths: str) -> str:
    """Gives the text at the first path that exists, with its italics and subscripts joined in."""
    found = next((element for path in paths if (element := record.find(path)) is not None), None)
    return "" if found is None else " ".join("".join(found.itertext()).split())
