"""PubMed through NCBI's E-utilities. A query is built from the vocabulary alone, never from a user's words."""

import logging
import re
import threading
import time
from dataclasses import dataclass
from xml.etree import ElementTree

import httpx

from tools.findings.vocabulary import FINDINGS
from tools.settings import Settings

log = logging.getLogger(__name__)
logging.getLogger("httpx").setLevel(logging.WARNING)

EUTILS_URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/"
REQUEST_GAP_S = 0.37  # NCBI allows three requests a second without a key
REQUEST_GAP_WITH_KEY_S = 0.11  # and ten with one
CACHE_S = 24 * 3600
REST_AFTER_FAILURE_S = 60  # so that an outage slows one turn, not all of them
RETRACTION_TYPES = {"D016441", "D016440"}  # the retracted paper, and its notice
SNIPPET_CHARACTERS = 320
PUBMED_TERMS = {
    "mass": "lung mass",
    "nodule": "pulmonary nodule",
    "infiltration": "pulmonary infiltrate",
    "edema": "pulmonary edema",
    "fibrosis": "pulmonary fibrosis",
    "hernia": "hiatal hernia",
}


@dataclass(frozen=True)
class Article:
    pmid: str
    title: str
    source: str  # journal or book, and year
    snippet: str

    @property
    def url(self) -> str:
        return f"https://pubmed.ncbi.nlm.nih.gov/{self.pmid}/"


class PubMed:
    def __init__(self, settings: Settings) -> None:
        self._url = settings.pubmed_url or (None if settings.offline else EUTILS_URL)
        self._identity = {"db": "pubmed", "tool": "hilum"}
        if settings.pubmed_email:
            self._identity["email"] = settings.pubmed_email
        if settings.pubmed_key:
            self._identity["api_key"] = settings.pubmed_key.get_secret_value()
        self._gap_s = REQUEST_GAP_WITH_KEY_S if settings.pubmed_key else REQUEST_GAP_S
        self._cache: dict[str, tuple[float, list[Article]]] = {}
        self._busy = threading.Lock()
        self._next_request_at = self._resting_until = 0.0
        self.failing = False

    def articles(self, finding: str, most: int = 2) -> list[Article]:
        """Empty if PubMed has nothing or can't be asked."""
        with self._busy:
            expires_at, found = self._cache.get(finding, (0.0, []))
            if self._url and time.monotonic() > max(expires_at, self._resting_until):
                try:
                    with httpx.Client(base_url=self._url, timeout=4, params=self._identity) as client:
                        found = self._search(client, finding)
                    self._cache[finding] = time.monotonic() + CACHE_S, found
                    self.failing = False
                except (httpx.HTTPError, httpx.InvalidURL, ElementTree.ParseError, ValueError) as error:
                    # Only the type: NCBI's error bodies echo the caller's address.
                    log.warning("PubMed can't be asked (%s)", type(error).__name__)
                    self._resting_until = time.monotonic() + REST_AFTER_FAILURE_S
                    self.failing = True
            return found[:most]

    def _search(self, client: httpx.Client, finding: str) -> list[Article]:
        topic = PUBMED_TERMS.get(finding, FINDINGS[finding].name)
        term = (
            f'"{topic}"[Title] AND ("chest radiograph" OR "chest radiography" OR "chest x-ray") AND '
            "review[Publication Type] "
            'NOT "retracted publication"[Publication Type]'
        )
        hits = self._get(client, "esearch.fcgi", {"term": term, "sort": "relevance", "retmax": "6"})
        # PubMed drops a phrase that it doesn't know, and then answers a wider question.
        dropped = " ".join(element.text or "" for element in hits.iter() if element.tag.endswith("PhraseNotFound"))
        ids = [element.text or "" for element in hits.findall("IdList/Id")]
        if not ids or topic in dropped.lower():
            return []
        return parse_articles(self._get(client, "efetch.fcgi", {"id": ",".join(ids), "retmode": "xml"}))

    def _get(self, client: httpx.Client, route: str, query: dict[str, str]) -> ElementTree.Element:
        for _ in range(2):
            time.sleep(max(0, self._next_request_at - time.monotonic()))
            response = client.get(route, params=query)
            limited = response.status_code == httpx.codes.TOO_MANY_REQUESTS
            self._next_request_at = time.monotonic() + (2 if limited else self._gap_s)
            if not limited:
                break
        root = ElementTree.fromstring(response.raise_for_status().content)
        if root.find("ERROR") is not None:
            raise ValueError("PubMed reported an error")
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
    """The first path that exists, with its italics and subscripts joined in."""
    found = next((element for path in paths if (element := record.find(path)) is not None), None)
    return "" if found is None else " ".join("".join(found.itertext()).split())
