"""DICOM films with a patient, and Debian's Orthanc to hold them."""

import json
import shutil
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import numpy as np
import pytest
from pydicom import Dataset, FileMetaDataset, uid

from scripts.servers import eventually
from tests.servers import free_port
from tools.pacs.archive import as_file

NAME, PATIENT = "Núñez^Zoë", "MRN-4471"


def dicom_film(pixels, **attributes):
    """A CR file. Each is in a study of its own unless StudyInstanceUID is given."""
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    dataset.set_pixel_data(np.rint(np.clip(pixels, 0, 1) * 4095).astype(np.uint16), "MONOCHROME2", 12)
    defaults = {
        "SpecificCharacterSet": "ISO_IR 100",
        "SOPClassUID": uid.ComputedRadiographyImageStorage,
        "StudyInstanceUID": uid.generate_uid(),
        "SeriesInstanceUID": uid.generate_uid(),
        "Modality": "CR",
        "PatientName": NAME,
        "PatientID": PATIENT,
        "StudyDate": "20240310",
        "StudyTime": "091500",
        "WindowCenter": 2048,
        "WindowWidth": 4096,
    }
    dataset.update(defaults | attributes)
    return as_file(dataset)


@contextmanager
def answering(status, body=b"", context=None):
    """An archive that gives one reply to everything, typed as Azure does. Yields its address and the requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(status)
            self.send_header("Content-Type", "application/dicom+json; charset=utf-8")
            self.send_header("Content-Length", len(body))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"{'https' if context else 'http'}://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


@contextmanager
def orthanc(folder, files):
    """Yields the DICOMweb address of an archive that holds `files`."""
    program = shutil.which("Orthanc") or shutil.which("Orthanc", path="/usr/sbin")
    if not program:
        pytest.skip("Orthanc isn't installed")
    port = free_port()
    settings = {
        "HttpPort": port,
        "DicomServerEnabled": False,
        "RemoteAccessAllowed": False,
        "StorageDirectory": str(folder),
        "IndexDirectory": str(folder),
        "Plugins": ["/usr/share/orthanc/plugins/libOrthancDicomWeb.so"],
    }
    (folder / "orthanc.json").write_text(json.dumps(settings))
    with (
        subprocess.Popen([program, folder / "orthanc.json"], stderr=subprocess.DEVNULL) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):

        def answers():
            with suppress(httpx.TransportError):
                return client.get("/system").is_success

        try:
            eventually(answers)
            for content in files:
                client.post("/instances", content=content).raise_for_status()
            yield f"http://127.0.0.1:{port}/dicom-web"
        finally:
            process.kill()
