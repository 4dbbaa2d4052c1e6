import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from scripts.driving.playing import Game, case_writer
from scripts.servers import local_server
from tools.literature.pubmed import REQUESTS_A_SECOND, Article, PubMed, parse_articles
from tools.settings import Settings

# Made-up records, in the shapes that the E-utilities give.
HITS = b"<eSearchResult><Count>2</Count><IdList><Id>101</Id><Id>102</Id></IdList></eSearchResult>"
NO_HITS = b"<eSearchResult><Count>0</Count><IdList/></eSearchResult>"
REFUSED = b"<eSearchResult><ERROR>Invalid query</ERROR></eSearchResult>"
RATE_LIMITED = 429, b'{"error": "API rate limit exceeded"}'
STRUCTURED = """<Abstract><AbstractText NlmCategory="BACKGROUND">Why.</AbstractText>
    <AbstractText NlmCategory="CONCLUSIONS">Fluid <i>blunts</i> the angle.</AbstractText></Abstract>"""
BOOK = """<PubmedBookArticle><BookDocument><PMID>103</PMID><Book><BookTitle>Chest Imaging</BookTitle>
    <PubDate><Year>2020</Year></PubDate></Book><ArticleTitle>Effusion</ArticleTitle></BookDocument>
    </PubmedBookArticle>"""


def paper(pmid=101, title="Pleural effusion", abstract=STRUCTURED, dated="<Year>2019</Year>", mark=""):
    return f"""<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article>
        <Journal><JournalIssue><PubDate>{dated}</PubDate></JournalIssue>
        <ISOAbbreviation>J X</ISOAbbreviation></Journal>
        <ArticleTitle>{title}</ArticleTitle>{abstract}</Article>{mark}</MedlineCitation></PubmedArticle>"""


def fetched(*records):
    return f"<PubmedArticleSet>{''.join(records)}</PubmedArticleSet>".encode()


@contextmanager
def playing(*replies):
    asked = []

    def respond(path, _body):
        asked.append((time.monotonic(), parse_qs(urlsplit(path).query)))
        answer = replies[min(len(asked), len(replies)) - 1]
        return answer if isinstance(answer, tuple) else (200, answer)

    with local_server(respond) as url:
        yield url, asked


def test_a_class_shares_one_search_whose_papers_are_linked():
    with playing(HITS, fetched(paper())) as (url, asked), ThreadPoolExecutor(5) as learners:
        found = list(learners.map(PubMed(Settings(offline=True, pubmed_url=url)).articles, ["effusion"] * 5))
    assert found == [[Article("101", "Pleural effusion", "J X 2019", "Fluid blunts the angle.")]] * 5
    assert found[0][0].url == "https://pubmed.ncbi.nlm.nih.gov/101/"
    [(_, search), (_, fetch)] = asked
    assert (search["db"], fetch["id"]) == (["pubmed"], ["101,102"])
    assert 'NOT "retracted publication"' in search["term"][0]


def test_requests_keep_to_ncbis_rate():
    with playing(NO_HITS) as (url, asked):
        pubmed, started = PubMed(Settings(offline=True, pubmed_url=url)), time.monotonic()
        for finding in ("mass", "nodule", "edema"):
            pubmed.articles(finding)
    assert asked[REQUESTS_A_SECOND][0] - started >= 1
    assert asked[0][1]["term"][0].startswith('"lung mass"[Title]')


def test_after_a_failure_pubmed_rests_but_what_it_gave_is_kept():
    with playing(HITS, fetched(paper()), RATE_LIMITED) as (url, asked):
        pubmed = PubMed(Settings(offline=True, pubmed_url=url))
        found = [len(pubmed.articles(finding)) for finding in ("effusion", "mass", "nodule", "effusion")]
    assert (found, len(asked), pubmed.failing) == ([1, 0, 0, 1], 3, True)


def test_each_kind_of_record_has_a_title_and_a_source():
    odd = paper(102, "CO<sub>2</sub> and fluid", "", "<MedlineDate>2018 Jan-Feb</MedlineDate>")
    assert parse_articles(ElementTree.fromstring(fetched(odd, BOOK))) == [
        Article("102", "CO2 and fluid", "J X 2018", ""),
        Article("103", "Effusion", "Chest Imaging 2020", ""),
    ]


@pytest.mark.parametrize(
    ("name", "count"), [("book_article", 1), ("mathml_collective_author", 1), ("two_one_without_abstract", 2)]
)
def test_real_records_have_a_title_and_a_source(data, name, count):
    articles = parse_articles(ElementTree.parse(data / "pubmed" / f"efetch_{name}.xml").getroot())
    assert [bool(a.title and a.source[-4:].isdigit() and "<" not in a.title) for a in articles] == [True] * count


@pytest.mark.parametrize("mark", ['<PublicationType UI="D016441"/>', '<CommentsCorrections RefType="RetractionIn"/>'])
def test_a_retracted_paper_is_dropped(mark):
    articles = parse_articles(ElementTree.fromstring(fetched(paper(101, mark=mark), paper(102))))
    assert [article.pmid for article in articles] == ["102"]


@pytest.mark.parametrize("reply", [NO_HITS, REFUSED, RATE_LIMITED, RATE_LIMITED[1]])
def test_with_nothing_from_pubmed_the_bundled_note_serves_and_no_words_of_the_learners_leave(make_services, reply):
    with playing(reply) as (url, asked):
        services = make_services(pubmed_url=url)
        play = Game(services, case_writer(services)("mass right"))
        [note] = play("What does an effusion look like in Zanzibar?").references
    assert ("Model-written" in note.source, note.url) == (True, None)
    assert len(asked) == 1
    assert "zanzibar" not in str(asked).lower()


def test_a_title_that_names_another_finding_is_held_back(make_services):
    with playing(HITS, fetched(paper(101, "A mass behind an effusion"), paper(102))) as (url, _):
        services = make_services(pubmed_url=url)
        references = Game(services, case_writer(services)("mass right"))("What is an effusion?").references
    assert [("mass" in reference.title) for reference in references if reference.url] == [False]


def test_ncbi_is_told_the_hosts_email_and_key(make_services):
    with playing(NO_HITS) as (url, asked):
        make_services(pubmed_url=url, pubmed_email="host@example.org", pubmed_key="k123").pubmed.articles("mass")
    assert "host@example.org" in str(asked).replace("%40", "@")
    assert "k123" in str(asked)
