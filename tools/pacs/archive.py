"""The hospital's archive, over DICOMweb. No message or log line from here holds an identifier."""

import io
import logging
import re
import ssl
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any

import requests
import truststore
import urllib3
from dicomweb_client import DICOMwebClient
from pydicom import Dataset, uid
from requests.adapters import HTTPAdapter

from tools.errors import HilumError, InputError, RefusedError
from tools.film.limits import MAX_FILE_BYTES
from tools.pacs.header import Header, pairing_of
from tools.settings import Settings
from tools.tabular.decoding import decode_text

PAGE = 50
MOST_RESULTS = 1000
LONGEST_TERM = 64  # a patient ID's limit in DICOM
WHOLE_REPLY_TIMEOUTS = 5  # a reply that trickles in may take this many times the timeout
MODALITIES = {"CR", "DX", "RG"}  # computed, digital and digitised radiographs
FILM_CLASSES = {uid.ComputedRadiographyImageStorage, uid.DigitalXRayImageStorageForPresentation}
# Some archives give these only on request.
STUDY_FIELDS = (
    "StudyTime",
    "StudyDescription",
    "PatientBirthDate",
    "PatientSex",
    "IssuerOfPatientID",
    "ModalitiesInStudy",
)

# Both libraries log each address, and a search's address holds what was searched for.
# These are filters, because the server's own set-up of logging enables every disabled logger again.
logging.getLogger("dicomweb_client.web").addFilter(lambda _: False)
for _name in ("urllib3.connectionpool", "urllib3.connection"):
    logging.getLogger(_name).addFilter(lambda record: "/studies?" not in record.getMessage())


class ArchiveError(HilumError):
    """The archive is down, slow or refusing."""


@dataclass(frozen=True)
class ArchivedStudy:
    header: Header = field(repr=False)

    @property
    def uid(self) -> str:
        return self.header.study_uid

    @property
    def taken_at(self) -> datetime | None:
        return self.header.taken_at

    @property
    def may_hold_films(self) -> bool:
        """Some archives don't list a study's modalities."""
        listed = self.header.dataset.get("ModalitiesInStudy") or MODALITIES
        return bool(MODALITIES & ({listed} if isinstance(listed, str) else set(listed)))


class _SystemTrust(HTTPAdapter):
    """Trusts the operating system's authorities, a hospital's own among them, besides those that requests brings."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        return host, {**pool, "ssl_context": self._context}

    @cached_property
    def _context(self) -> ssl.SSLContext:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Archive:
    def __init__(self, settings: Settings) -> None:
        if not settings.pacs_url:
            raise RefusedError("This host has no archive. HILUM_PACS_URL names one.")
        if not settings.pacs_url.lower().startswith(("http://", "https://")):
            raise ArchiveError("HILUM_PACS_URL must begin with https:// or http://. Tell whoever hosts Hilum.")
        self._url, self._settings = settings.pacs_url.rstrip("/"), settings
        self.writable = settings.pacs_write

    def search(self, term: str) -> list[ArchivedStudy]:
        """The studies with exactly this accession number or patient ID, the latest first."""
        term = term.strip()
        if not term:
            raise InputError("Type an accession number or a patient ID.")
        if len(term) > LONGEST_TERM or not term.isprintable() or set(term) & set("*?\\"):
            raise InputError("Type one whole accession number or patient ID, with no wildcards.")
        spellings = dict.fromkeys([term, term.upper()])
        keywords = ("AccessionNumber", "PatientID")
        found = [study for keyword in keywords for value in spellings for study in self._studies(keyword, value)]
        return _latest_first(found)

    def study(self, study_uid: str) -> ArchivedStudy:
        is_uid = re.fullmatch(r"[\d.]{1,64}", study_uid)
        if not (is_uid and (found := self._studies("StudyInstanceUID", study_uid))):
            raise InputError("That study is no longer in the archive. Search again.")
        return found[0]

    def earlier_than(self, study: ArchivedStudy) -> list[ArchivedStudy]:
        """The same patient's earlier radiographs, the latest first."""
        patient, issuer = study.header.text("PatientID"), study.header.text("IssuerOfPatientID")
        if not patient:
            return []
        earlier = []
        for other in self._studies("PatientID", patient):
            pairing = pairing_of(other.header, study.header)
            same_issuer = other.header.text("IssuerOfPatientID") == issuer
            if other.may_hold_films and same_issuer and pairing.same_patient and (pairing.interval_days or 0) > 0:
                earlier.append(other)
        return _latest_first(earlier)

    def films(self, study: ArchivedStudy, most: int) -> list[bytes]:
        """The study's radiographs, as DICOM files."""
        with self._client() as client:
            listed = _paged(partial(client.search_for_instances, study.uid), "SOPInstanceUID")
            wanted = [instance for instance in listed if _is_film(instance)][:most]
            return [
                as_file(client.retrieve_instance(study.uid, instance.SeriesInstanceUID, instance.SOPInstanceUID))
                for instance in wanted
            ]

    def store(self, results: Sequence[Dataset]) -> None:
        if not self.writable:
            raise RefusedError("This host doesn't let results be sent to the archive.")
        statuses: list[int] = []
        with self._client(statuses.append) as client:
            reply = client.store_instances(results, results[0].StudyInstanceUID)
        if failed := len(reply.get("FailedSOPSequence") or ()):
            raise ArchiveError(f"The archive turned down {failed} of the {len(results)} files. Tell its manager.")
        if not reply and statuses == [HTTPStatus.OK]:  # which by itself means that all were stored: PS3.18 10.5.3
            return
        stored = {item.get("ReferencedSOPInstanceUID") for item in reply.get("ReferencedSOPSequence") or ()}
        if missing := sum(result.SOPInstanceUID not in stored for result in results):
            raise ArchiveError(f"The archive didn't confirm {missing} of the {len(results)} files. Tell its manager.")

    def _studies(self, keyword: str, value: str) -> list[ArchivedStudy]:
        with self._client() as client:
            search = partial(client.search_for_studies, search_filters={keyword: value}, fields=STUDY_FIELDS)
            studies = [ArchivedStudy(Header(dataset)) for dataset in _paged(search, "StudyInstanceUID")]
        # Some archives match loosely, and would list other patients.
        return [study for study in studies if study.header.text(keyword).casefold() == value.casefold()]

    @contextmanager
    def _client(self, note_status: Callable[[int], None] = lambda _: None) -> Iterator[DICOMwebClient]:
        """The libraries' own errors quote the address, so each is replaced."""
        token, timeout_s = self._token(), self._settings.pacs_timeout_s
        headers = {"Authorization": f"Bearer {token}"} if token else None

        def received(response: requests.Response, **_: Any) -> None:
            note_status(response.status_code)
            # The client parses a reply only if its type has no parameter, and Azure adds a character set.
            if not (kind := response.headers.get("Content-Type", "")).lower().startswith("multipart/"):
                response.headers["Content-Type"] = kind.partition(";")[0].strip().lower()
            self._read_within_limits(response)

        try:
            with requests.Session() as session:
                session.max_redirects = 0
                # A proxy only tunnels HTTPS. In plain HTTP it would see the token, the search and the film.
                session.trust_env = self._url.lower().startswith("https://")
                session.mount("https://", _SystemTrust())
                client = DICOMwebClient(self._url, session, headers=headers, callback=received, timeout=timeout_s)
                client.set_http_retry_params(retry=False)
                yield client
        except HilumError:
            raise
        except requests.HTTPError as error:
            raise ArchiveError(_refusal(error.response.status_code if error.response is not None else 0)) from None
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise ArchiveError(f"The archive didn't answer within {timeout_s:g} seconds. Try again later.") from None
        except requests.exceptions.SSLError:
            raise ArchiveError(
                "The archive's certificate isn't trusted. The host should add its authority to the system's."
            ) from None
        except (requests.ConnectionError, urllib3.exceptions.HTTPError):
            raise ArchiveError("The archive can't be reached. Try again, or tell whoever hosts Hilum.") from None
        except Exception:  # a sign-in page, a redirect or a damaged reply, in the parsers' many types
            raise ArchiveError("The archive's reply isn't DICOMweb. The host should check HILUM_PACS_URL.") from None

    def _token(self) -> str:
        """A file is read for each request, as a cloud archive's token lasts about an hour."""
        path, token = self._settings.pacs_token_file, self._settings.pacs_token
        if path is None:
            return token.get_secret_value() if token else ""
        try:
            return decode_text(path.read_bytes()).strip()
        except (OSError, InputError):
            raise ArchiveError("HILUM_PACS_TOKEN_FILE can't be read. Tell whoever hosts Hilum.") from None

    def _read_within_limits(self, response: requests.Response) -> None:
        """The client's timeout is for silence only, and it would read a reply of any length."""
        deadline, body = time.monotonic() + WHOLE_REPLY_TIMEOUTS * self._settings.pacs_timeout_s, io.BytesIO()
        while piece := response.raw.read1(2**20, decode_content=True):
            body.write(piece)
            if body.tell() > MAX_FILE_BYTES:
                raise ArchiveError(f"The archive's reply is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
            if time.monotonic() > deadline:
                raise ArchiveError("The archive is sending too slowly. Try again later.")
        body.seek(0)
        response.raw = body


def as_file(dataset: Dataset) -> bytes:
    buffer = io.BytesIO()
    dataset.save_as(buffer, enforce_file_format=True)
    return buffer.getvalue()


def _paged(search: Callable[..., list[dict[str, Any]]], key: str) -> list[Dataset]:
    """Until a page brings nothing new: an archive may give fewer than were asked for, or ignore the offset."""
    found: dict[str, Dataset] = {}
    offset = 0
    while offset <= MOST_RESULTS:
        page = [Dataset.from_json(entry) for entry in search(limit=PAGE, offset=offset)]
        new = {str(dataset[key].value): dataset for dataset in page if str(dataset[key].value) not in found}
        if not new:
            return list(found.values())
        found |= new
        offset += len(page)
    raise ArchiveError(f"The archive lists over {MOST_RESULTS} matches. Search by accession number.")


def _is_film(instance: Dataset) -> bool:
    if instance.get("SOPClassUID") == uid.DigitalXRayImageStorageForProcessing:
        return False
    return instance.get("SOPClassUID") in FILM_CLASSES or instance.get("Modality") in MODALITIES


def _latest_first(studies: Sequence[ArchivedStudy]) -> list[ArchivedStudy]:
    distinct = {study.uid: study for study in studies}.values()
    return sorted(distinct, key=lambda study: study.taken_at or datetime.min, reverse=True)


def _refusal(status: int) -> str:
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return f"The archive refused Hilum (HTTP {status}). The host should check HILUM_PACS_TOKEN and its rights."
    if status == HTTPStatus.NOT_FOUND:
        return "The archive has nothing there (HTTP 404). The study may be gone, or HILUM_PACS_URL wrong."
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"The archive is busy or failing (HTTP {status}). Try again later."
    return f"The archive turned the request down (HTTP {status}). Tell its manager."
