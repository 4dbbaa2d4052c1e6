import time
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from tests.agents.tutor.test_tutor import Game, cases_of
from tests.servers import local_server
from tools.literature.pubmed import REQUEST_GAP_S, PubMed, parse_articles
from tools.settings import Settings


@pytest.fixture
def reply(data):
    return lambda name: (data / "pubmed" / name).read_bytes()


@contextmanager
def playing(*replies):
    asked = []

    def respond(path, _body):
        asked.append((time.monotonic(), parse_qs(urlsplit(path).query)))
        answer = replies[min(len(asked), len(replies)) - 1]
        return answer if isinstance(answer, tuple) else (200, answer)

    with local_server(respond) as url:
        yield url, asked


def test_a_search_is_spaced_cached_linked_and_retried_after_a_429(reply):
    with playing(
        (429, reply("error_rate_limit.json")), reply("esearch_hits.xml"), reply("efetch_structured_abstract.xml")
    ) as (url, asked):
        pubmed = PubMed(Settings(offline=True, pubmed_url=url))
        [article] = pubmed.articles("effusion")
        assert pubmed.articles("effusion") == [article]
    assert len(asked) == 3
    assert asked[2][0] - asked[1][0] >= REQUEST_GAP_S
    assert asked[1][1]["db"] == ["pubmed"]
    assert 'NOT "retracted publication"' in asked[1][1]["term"][0]
    assert (
        article.url
        == f"https://pubmed.ncbi.nlm.nih.gov/{ElementTree.fromstring(reply('efetch_structured_abstract.xml')).findtext('.//PMID')}/"
    )


@pytest.mark.parametrize(
    ("name", "count"), [("book_article", 1), ("mathml_collective_author", 1), ("two_one_without_abstract", 2)]
)
def test_real_records_have_a_title_and_a_source(reply, name, count):
    articles = parse_articles(ElementTree.fromstring(reply(f"efetch_{name}.xml")))
    assert [bool(a.title and a.source[-4:].isdigit() and "<" not in a.title) for a in articles] == [True] * count


@pytest.mark.parametrize("mark", ['<PublicationType UI="D016441"/>', '<CommentsCorrections RefType="RetractionIn"/>'])
def test_a_retracted_paper_is_dropped(reply, mark):
    record = reply("efetch_structured_abstract.xml").replace(
        b"</MedlineCitation>", f"{mark}</MedlineCitation>".encode()
    )
    assert parse_articles(ElementTree.fromstring(record)) == []


@pytest.mark.parametrize("name", ["esearch_empty.xml", "esummary_error.xml", "error_rate_limit.json"])
def test_with_nothing_from_pubmed_the_bundled_note_serves_and_no_words_of_the_learners_leave(
    reply, make_services, name
):
    with playing(reply(name)) as (url, asked):
        services = make_services(pubmed_url=url)
        [note] = Game(services, cases_of(services, "mass")[0])(
            "What does an effusion look like in Zanzibar?"
        ).references
    assert ("Model-written" in note.source, note.url) == (True, None)
    assert len(asked) == 1
    assert "zanzibar" not in str(asked).lower()


def test_a_title_that_names_another_finding_is_held_back(reply, make_services):
    record = reply("efetch_two_one_without_abstract.xml").replace(
        b"<ArticleTitle>", b"<ArticleTitle>A mass behind an effusion: ", 1
    )
    with playing(reply("esearch_hits.xml"), record) as (url, _):
        services = make_services(pubmed_url=url)
        references = Game(services, cases_of(services, "mass")[0])("What is an effusion?").references
    assert [("mass" in reference.title) for reference in references if reference.url] == [False]


def test_ncbi_is_told_the_hosts_email_and_key(reply, make_services):
    with playing(reply("esearch_empty.xml")) as (url, asked):
        make_services(pubmed_url=url, pubmed_email="host@example.org", pubmed_key="k123").pubmed.articles("mass")
    assert "host@example.org" in str(asked).replace("%40", "@")
    assert "k123" in str(asked)
