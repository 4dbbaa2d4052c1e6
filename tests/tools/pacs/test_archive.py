import io
import json
import logging
import ssl
import subprocess
import threading
import time
import uuid
from contextlib import nullcontext
from urllib.parse import parse_qs, urlparse

import numpy as np
import pytest
from pydicom import Dataset, dcmread

from scripts.servers import local_server
from tests.servers import free_port
from tests.tools.film.making import item
from tests.tools.pacs.hospital import NAME, PATIENT, answering, dicom_film, orthanc
from tools.errors import InputError, RefusedError, StoreError
from tools.pacs import archive as archive_module
from tools.pacs.archive import Archive, ArchiveError
from tools.settings import Settings
from tools.vision.retrieval import retrieve


def archive_at(url, **settings):
    return Archive(Settings(pacs_url=url, **settings))


def listing(*numbers, patient=PATIENT):
    studies = [Dataset() for _ in numbers]
    for study, number in zip(studies, numbers, strict=True):
        study.update({"StudyInstanceUID": f"1.2.{number}", "PatientID": patient})
    return json.dumps([study.to_json_dict() for study in studies]).encode()


@pytest.fixture(scope="module")
def archive(tmp_path_factory, rg1):
    chest, blank = rg1.working, np.zeros((64, 64))
    files = [
        dicom_film(chest, StudyInstanceUID="1.2.1", StudyDate="20230101", AccessionNumber="A1"),
        dicom_film(blank, StudyInstanceUID="1.2.2", StudyDate="20240101"),
        dicom_film(blank, StudyInstanceUID="1.2.3", StudyDate="20240201", Modality="CT"),
        dicom_film(chest**1.2, StudyInstanceUID="1.2.4", AccessionNumber="A4"),
        dicom_film(chest.T, StudyInstanceUID="1.2.4", AccessionNumber="A4", ViewPosition="LL"),
        dicom_film(chest, StudyInstanceUID="1.2.5", StudyDate="20250101"),
        dicom_film(chest, StudyInstanceUID="1.2.6", StudyDate="20240301", PatientID=f"{PATIENT}0"),
    ]
    with orthanc(tmp_path_factory.mktemp("orthanc"), files) as url:
        yield archive_at(url)


def test_studies_are_found_by_accession_number_or_patient_over_several_pages(archive, monkeypatch):
    monkeypatch.setattr(archive_module, "PAGE", 2)
    assert [study.uid for study in archive.search(" a4 ")] == ["1.2.4"]
    found = archive.search(PATIENT)
    assert [study.uid for study in found] == ["1.2.5", "1.2.4", "1.2.3", "1.2.2", "1.2.1"]
    assert found[0].header.patient_name == NAME.replace("^", " ")
    assert archive.search("MRN") == []


def test_a_study_opens_with_its_lateral_and_the_latest_earlier_chest_film(archive, models):
    log = []
    hanging = retrieve(archive, archive.study("1.2.4"), models, log.append)
    assert {place: film.study_uid for place, film in hanging.places.items()} == {
        "frontal": "1.2.4",
        "lateral": "1.2.4",
        "prior": "1.2.1",
    }
    assert log == ["1.2.4", "1.2.2", "1.2.1"]
    assert hanging.study.pairing.interval_days == 434


def test_a_first_film_says_that_it_has_no_prior(archive, models):
    hanging = retrieve(archive, archive.study("1.2.1"), models, lambda _: None)
    assert hanging.study.prior is None
    assert "No earlier chest film" in hanging.refusals[0]


def test_nothing_is_fetched_that_cannot_be_logged(archive, models, monkeypatch):
    def log(_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(archive, "films", lambda *_: pytest.fail("It was fetched."))
    with pytest.raises(StoreError):
        retrieve(archive, archive.study("1.2.4"), models, log)


def test_nothing_is_stored_unless_the_host_allows_it(archive):
    with pytest.raises(RefusedError, match="doesn't let results be sent"):
        archive.store([Dataset()])


@pytest.mark.parametrize("term", ["", "  ", "*", "MRN?", "A\\B", "A\nB", "x" * 65])
def test_a_search_must_name_one_study_or_patient(archive, term):
    with pytest.raises(InputError, match="accession number"):
        archive.search(term)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((401, b""), "refused Hilum .* HILUM_PACS_TOKEN"),
        ((403, b""), "refused Hilum"),
        ((404, b""), "HILUM_PACS_URL wrong"),
        ((503, b""), "busy or failing"),
        ((200, b"<html>Sign in</html>"), "isn't DICOMweb"),
    ],
)
def test_a_refusal_is_explained_and_nothing_quotes_the_search_or_the_token(reply, words, caplog):
    caplog.set_level(logging.DEBUG)
    token = uuid.uuid4().hex
    with local_server(lambda *_: reply) as url, pytest.raises(ArchiveError, match=words) as raised:
        archive_at(url, pacs_token=token).search(PATIENT)
    for secret in (PATIENT, token):
        assert secret not in caplog.text + str(raised.value)


def test_an_archive_that_is_down_says_so():
    with pytest.raises(ArchiveError, match="can't be reached"):
        archive_at(f"http://127.0.0.1:{free_port()}").search(PATIENT)


def test_an_address_without_its_scheme_is_named():
    with pytest.raises(ArchiveError, match="must begin with https://"):
        archive_at("127.0.0.1/dicom-web")


def test_a_silent_archive_times_out():
    over = threading.Event()
    with local_server(lambda *_: (over.wait(30) and 200, b"")) as url:
        with pytest.raises(ArchiveError, match=r"didn't answer within 0\.1 seconds"):
            archive_at(url, pacs_timeout_s=0.1).search(PATIENT)
        over.set()


def test_a_reply_that_trickles_in_for_ever_is_given_up(monkeypatch):
    def trickle():
        while True:
            yield b" "
            time.sleep(0.02)

    monkeypatch.setattr(archive_module, "WHOLE_REPLY_TIMEOUTS", 0.01)
    with local_server(lambda *_: (200, trickle())) as url, pytest.raises(ArchiveError, match="too slowly"):
        archive_at(url).search(PATIENT)


def test_the_token_is_sent():
    with answering(204) as (url, requests):
        archive_at(url, pacs_token="secret").search(PATIENT)
    assert {request.headers["Authorization"] for request in requests} == {"Bearer secret"}


def test_a_token_that_is_renewed_in_its_file_is_used_at_once(tmp_path):
    with answering(204) as (url, requests):
        archive = archive_at(url, pacs_token_file=tmp_path / "token")
        with pytest.raises(ArchiveError, match="HILUM_PACS_TOKEN_FILE"):
            archive.search(PATIENT)
        for token in ("first", "second"):
            (tmp_path / "token").write_text(f"{token}\n")
            archive.search(PATIENT)
            assert requests[-1].headers["Authorization"] == f"Bearer {token}"


def test_plain_http_never_goes_through_a_proxy(monkeypatch):
    with answering(204) as (url, direct), answering(204) as (proxy, proxied):
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy)
        archive_at(url).search(PATIENT)
    assert direct
    assert not proxied


def test_an_authority_that_the_system_trusts_is_trusted(tmp_path, monkeypatch):
    pem = tmp_path / "hospital.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pacs -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", tmp_path / "key", "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, tmp_path / "key")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with answering(204, context=context) as (url, _):
        with pytest.raises(ArchiveError, match="isn't trusted"):
            archive_at(url).search(PATIENT)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))  # where OpenSSL looks for the system's authorities
        assert archive_at(url).search(PATIENT) == []


def test_the_time_of_a_study_is_asked_for():
    with answering(204) as (url, requests):
        archive_at(url).search(PATIENT)
    assert "StudyTime" in parse_qs(urlparse(requests[0].path).query)["includefield"]


@pytest.mark.parametrize(
    ("status", "stored", "failed", "words"),
    [
        (202, 1, 1, "turned down 1 of the 2"),
        (202, 1, 0, "didn't confirm 1 of the 2"),
        (202, 2, 0, ""),
        (200, 0, 0, ""),
    ],
)
def test_results_count_as_sent_only_if_the_archive_took_each(status, stored, failed, words):
    files = [dcmread(io.BytesIO(dicom_film(np.zeros((32, 32))))) for _ in range(2)]
    items = [item(ReferencedSOPInstanceUID=file.SOPInstanceUID) for file in files]
    reply = item(ReferencedSOPSequence=items[:stored], FailedSOPSequence=items[2 - failed :]).to_json()
    with (
        answering(status, reply.encode() if stored else b"") as (url, _),
        pytest.raises(ArchiveError, match=words) if words else nullcontext(),
    ):
        archive_at(url, pacs_write=True).store(files)


def test_paging_copes_with_short_pages_and_with_an_archive_that_ignores_the_query():
    def in_threes(path, _):
        offset = int(parse_qs(urlparse(path).query).get("offset", ["0"])[0])
        return 200, listing(*range(offset, min(offset + 3, 8)))

    with local_server(in_threes) as url:
        assert len(archive_at(url).search(PATIENT)) == 8
    with local_server(lambda *_: (200, listing(1, 2, patient="someone else"))) as url:
        assert archive_at(url).search(PATIENT) == []
