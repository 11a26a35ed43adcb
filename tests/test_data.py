"""The data folder, and downloading from a server on loopback."""

import hashlib
import http.server
import io
import socket
import threading
import time
import zipfile
from dataclasses import replace

import pytest

from replication.resources import data
from replication.resources.data import DataFolder
from replication.resources.pins import Pin, PinnedFile, pins
from replication.runtime.errors import Unavailable

from .commands import claims_in, replication

CONTENT = b"one sentence\n" * 20_000
FILE = PinnedFile("owner/repo/abc/a.txt", "owner/repo/a.txt", hashlib.sha256(CONTENT).hexdigest(), len(CONTENT))
PIN = Pin("Toy corpus", "none", (FILE,))


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        self.wfile.write(self.server.body[: self.server.cut_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.body, server.cut_at = [], 200, CONTENT, None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def root(tmp_path):
    return tmp_path / "data"


def files_in(root):
    return [path for path in root.rglob("*") if path.is_file()]


def plant(root, saved_as, content):
    (root / saved_as).parent.mkdir(parents=True, exist_ok=True)
    (root / saved_as).write_bytes(content)


def test_a_file_with_a_wrong_checksum_is_never_used(root):
    plant(root, pins()["cmudict"].files[0].saved_as, b"TAMPERED 1 T AE1 M\n")
    found = DataFolder(root, download=False).finder("cmudict", "cmudict")()
    assert b"TAMPERED" not in found.value.paths["cmudict"].read_bytes()
    assert "wrong checksum" in found.stand_ins[0].blocks_results.cause


def test_status_gives_each_missing_file_an_address_and_a_destination(root, monkeypatch):
    monkeypatch.delenv("REPLICATION_MIRROR")
    output = replication("data", "status").stdout
    for file in (file for pin in pins().values() for file in pin.files):
        assert f"missing: {root / file.saved_as}\n    from https://raw.githubusercontent.com/{file.address}" in output


@pytest.mark.slow
class TestDownloading:
    def test_on_first_use_only(self, root, server):
        for _ in range(2):
            assert DataFolder(root, True, server.url).obtain(PIN).paths["a.txt"].read_bytes() == CONTENT
        assert server.requests == ["/owner/repo/abc/a.txt"]

    def test_not_with_no_download(self, root, server):
        with pytest.raises(Unavailable, match="without --no-download"):
            DataFolder(root, False, server.url).obtain(PIN)
        assert server.requests == []

    def test_a_damaged_copy_is_replaced(self, root, server):
        plant(root, FILE.saved_as, CONTENT[:-1])
        assert DataFolder(root, True, server.url).obtain(PIN).paths["a.txt"].read_bytes() == CONTENT

    @pytest.mark.parametrize(
        ("fault", "value", "cause"),
        [("cut_at", 100_000, "cut off"), ("body", CONTENT.upper(), "wrong checksum"), ("status", 404, "404")],
        ids=["cut off", "corrupted", "gone"],
    )
    def test_a_bad_transfer_leaves_nothing_and_the_next_one_works(self, root, server, fault, value, cause):
        sound = getattr(server, fault)
        setattr(server, fault, value)
        folder = DataFolder(root, True, server.url)
        with pytest.raises(Unavailable, match=cause):
            folder.obtain(PIN)
        assert files_in(root) == []
        setattr(server, fault, sound)
        assert folder.obtain(PIN).paths["a.txt"].read_bytes() == CONTENT

    def test_only_the_pinned_member_of_an_archive_is_kept(self, root, server):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            archive.writestr("inner/wanted", CONTENT)
            archive.writestr("inner/other", b"")
        server.body = buffer.getvalue()
        DataFolder(root, True, server.url).obtain(replace(PIN, files=(replace(FILE, member="inner/wanted"),)))
        assert [path.read_bytes() for path in files_in(root)] == [CONTENT]

    def test_an_archive_is_fetched_once_for_all_its_members(self, root, server):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name in "ab":
                archive.writestr(name, CONTENT)
        server.body = buffer.getvalue()
        files = tuple(replace(FILE, member=name, saved_as=f"kept/{name}") for name in "ab")
        DataFolder(root, True, server.url).obtain(replace(PIN, files=files))
        assert (len(server.requests), len(files_in(root))) == (1, 2)

    def test_mrc_is_verified_by_its_blob_id_and_converted(self, root, server):
        line = "04030" + "00082" + "12" + "034" + "000320" + "0003" + "592" + "565" + "000" + "500" + "0" * 14
        server.body = f"{line}BAR|bA|bA|0\n{'0' * 51}UNRATED|||\n".encode()
        blob = hashlib.sha1(b"blob %d\0" % len(server.body) + server.body).hexdigest()
        folder = DataFolder(root, True, server.url)
        with pytest.raises(Unavailable, match="wrong checksum"):
            folder.obtain(replace(PIN, files=(replace(FILE, mrc_blob="0" * 40),)))
        assert files_in(root) == []

        file = replace(FILE, mrc_blob=blob)
        path = folder.obtain(replace(PIN, files=(file,))).paths["a.txt"]
        assert path.read_text().splitlines()[1:] == ["BAR,82,12,34,320,3,592,565,0,500"]
        assert folder.state(file) == "present"
        path.write_text(path.read_text().replace("82", "83"))
        assert folder.state(file) == "wrong checksum"

    def test_a_silent_host_costs_one_timeout_in_all(self, root, monkeypatch):
        monkeypatch.setattr(data, "TIMEOUT_SECONDS", 0.5)
        with socket.create_server(("127.0.0.1", 0)) as silent:
            folder = DataFolder(root, True, f"http://127.0.0.1:{silent.getsockname()[1]}")
            started = time.monotonic()
            for pin in pins().values():
                with pytest.raises(Unavailable, match="can't be reached"):
                    folder.obtain(pin)
        assert time.monotonic() - started < 3

    def test_a_run_with_a_dead_host_falls_back_on_the_small_corpus(self, monkeypatch):
        with socket.socket() as refusing:
            refusing.bind(("127.0.0.1", 0))
            monkeypatch.setenv("REPLICATION_MIRROR", f"http://127.0.0.1:{refusing.getsockname()[1]}")
            result = replication("run", "readability.corpus.size", "readability.split.ratio")
            fetch = replication("data", "fetch")
        claims = claims_in("reports/selected")
        assert (result.returncode, fetch.returncode) == (0, 1)
        assert claims["readability.split.ratio"]["verdict"] == "holds"
        assert claims["readability.corpus.size"]["verdict"] == "blocked"
        assert "can't be reached" in claims["readability.corpus.size"]["rows"][0]["reason"]
