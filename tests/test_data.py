"""The data folder, and downloading from a server on loopback."""

import hashlib
import io
import os
import socket
import time
import zipfile
from dataclasses import replace
from types import SimpleNamespace

import pytest

from replication.engine.errors import Unavailable
from replication.resources.data import DataFolder
from replication.resources.pins import GITHUB, Pin, PinnedFile
from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import claims_in, pins, replication
from .mirror import serving, use_proxy

PATH = "/owner/repo/abc/a.txt"
CONTENT = b"one sentence\n" * 20_000
FILE = PinnedFile(f"{GITHUB}{PATH}", "owner/repo/a.txt", hashlib.sha256(CONTENT).hexdigest(), len(CONTENT))
PIN = Pin("Toy corpus", "none", (FILE,))
OTHER = Pin("Other corpus", "none", (replace(FILE, url=f"{GITHUB}/owner/repo/abc/b.txt", saved_as="owner/repo/b.txt"),))


@pytest.fixture
def server():
    with serving({PATH: CONTENT, "/owner/repo/abc/b.txt": CONTENT}) as server:
        yield server


@pytest.fixture
def no_waiting(monkeypatch):
    """The waits that were asked for."""
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=(waits := []).append, time=time.time))
    return waits


@pytest.fixture
def root(tmp_path):
    return tmp_path / "data"


def mirrored(root, download, mirror):
    os.environ["REPLICATION_MIRROR"] = mirror  # put back by the fixture that set it first
    return DataFolder(root, download)


def files_in(root):
    return [path for path in root.rglob("*") if path.is_file()]


def plant(root, saved_as, content):
    (root / saved_as).parent.mkdir(parents=True, exist_ok=True)
    (root / saved_as).write_bytes(content)


def test_a_file_with_a_wrong_checksum_is_never_used(root):
    plant(root, pins()["cmudict"].files[0].saved_as, b"TAMPERED 1 T AE1 M\n")
    found = DataFolder(root, download=False).find(pins()["cmudict"])
    assert b"TAMPERED" not in found.value.paths["cmudict"].read_bytes()
    assert "wrong checksum" in found.stand_ins[0].blocks_results.cause


def test_status_gives_each_missing_file_an_address_and_a_destination(root, monkeypatch):
    monkeypatch.delenv("REPLICATION_MIRROR")
    output = replication("data", "status").stdout
    for file in (file for pin in pins().values() for file in pin.files):
        assert f"missing: {root / file.saved_as}\n    from {file.url}" in output


@pytest.mark.slow
class TestDownloading:
    def test_on_first_use_only(self, root, server):
        for _ in range(2):
            assert mirrored(root, True, server.url).obtain(PIN).paths["a.txt"].read_bytes() == CONTENT
        assert server.requests == ["/owner/repo/abc/a.txt"]

    def test_not_with_no_download(self, root, server):
        with pytest.raises(Unavailable, match="without --no-download"):
            mirrored(root, False, server.url).obtain(PIN)
        assert server.requests == []

    def test_a_damaged_copy_is_replaced(self, root, server):
        plant(root, FILE.saved_as, CONTENT[:-1])
        assert mirrored(root, True, server.url).obtain(PIN).paths["a.txt"].read_bytes() == CONTENT

    @pytest.mark.parametrize("fault", ["drop", "cut", "429", "503"])
    def test_a_passing_fault_is_retried_with_back_off(self, root, server, no_waiting, fault):
        server.faults[PATH] = [fault] * 4
        assert mirrored(root, True, server.url).obtain(PIN).paths["a.txt"].read_bytes() == CONTENT
        assert no_waiting == [1, 2, 4]

    def test_retry_after_is_honoured(self, root, server):
        server.faults[PATH] = ["429 2"]
        mirrored(root, True, server.url).obtain(PIN)
        assert 2 <= server.times[1] - server.times[0] < 3

    def test_a_host_that_asks_for_an_hour_is_left_alone(self, root, server, no_waiting):
        server.faults[PATH] = ["429 3600"]
        folder = mirrored(root, True, server.url)
        for pin in (PIN, OTHER):
            with pytest.raises(Unavailable, match=r"429.*wait 3,600 s"):
                folder.obtain(pin)
        assert (server.requests, no_waiting) == ([PATH], [])

    @pytest.mark.parametrize(
        ("fault", "cause"),
        [("drop", "closed connection without"), ("cut", "IncompleteRead"), ("429", "429 Too Many"), ("404", "404")],
    )
    def test_a_lasting_fault_gives_its_cause_and_ends_only_its_own_file(self, root, server, no_waiting, fault, cause):
        server.faults[PATH] = [fault] * 20
        folder = mirrored(root, True, server.url)
        for _ in range(2):
            with pytest.raises(Unavailable, match=cause):
                folder.obtain(PIN)
        assert (files_in(root), len(server.requests)) == ([], 1 if fault == "404" else 6)
        assert folder.obtain(OTHER).paths["b.txt"].read_bytes() == CONTENT

    def test_a_host_that_fails_on_everything_is_given_up(self, root, server, no_waiting):
        server.faults.default_factory = lambda: ["503"] * 20
        folder = mirrored(root, True, server.url)
        for pin in pins().values():
            with pytest.raises(Unavailable, match="503"):
                folder.obtain(pin)
        assert len(set(server.requests)) == 2

    def test_a_corrupted_transfer_leaves_nothing(self, root, server):
        server.files[PATH] = CONTENT.upper()
        with pytest.raises(Unavailable, match="wrong checksum"):
            mirrored(root, True, server.url).obtain(PIN)
        assert files_in(root) == []

    def test_a_refusing_proxy_is_named(self, root, server, monkeypatch, no_waiting):
        use_proxy(monkeypatch, server)
        with pytest.raises(Unavailable, match=r"proxy.*403"):
            mirrored(root, True, "https://127.0.0.1:1").obtain(PIN)

    def test_only_the_pinned_member_of_an_archive_is_kept(self, root, server):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            archive.writestr("inner/wanted", CONTENT)
            archive.writestr("inner/other", b"")
        server.files[PATH] = buffer.getvalue()
        mirrored(root, True, server.url).obtain(replace(PIN, files=(replace(FILE, member="inner/wanted"),)))
        assert [path.read_bytes() for path in files_in(root)] == [CONTENT]

    def test_an_archive_is_fetched_once_for_all_its_members(self, root, server):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name in "ab":
                archive.writestr(name, CONTENT)
        server.files[PATH] = buffer.getvalue()
        files = tuple(replace(FILE, member=name, saved_as=f"kept/{name}") for name in "ab")
        mirrored(root, True, server.url).obtain(replace(PIN, files=files))
        assert (len(server.requests), len(files_in(root))) == (1, 2)

    def test_mrc_is_verified_by_its_blob_id_and_converted(self, root, server):
        line = "04030" + "00082" + "12" + "034" + "000320" + "0003" + "592" + "565" + "000" + "500" + "0" * 14
        server.files[PATH] = body = f"{line}BAR|bA|bA|0\n{'0' * 51}UNRATED|||\n".encode()
        blob = hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()
        with pytest.raises(Unavailable, match="wrong checksum"):
            mirrored(root, True, server.url).obtain(
                replace(PIN, files=(replace(FILE, convert=pins()["mrc"].files[0].convert, git_blob="0" * 40),))
            )
        assert files_in(root) == []

        file, folder = (
            replace(FILE, convert=pins()["mrc"].files[0].convert, git_blob=blob),
            mirrored(root, True, server.url),
        )
        path = folder.obtain(replace(PIN, files=(file,))).paths["a.txt"]
        assert path.read_text().splitlines()[1:] == ["BAR,82,12,34,320,3,592,565,0,500"]
        assert folder.state(file) == "present"
        path.write_text(path.read_text().replace("82", "83"))
        assert folder.state(file) == "wrong checksum"

    def test_a_silent_host_costs_two_timeouts_in_all(self, root, monkeypatch):
        monkeypatch.setattr("replication.resources.fetching.TIMEOUT_SECONDS", 0.5)
        with socket.create_server(("127.0.0.1", 0)) as silent:
            folder = mirrored(root, True, f"http://127.0.0.1:{silent.getsockname()[1]}")
            started = time.monotonic()
            for pin in pins().values():
                with pytest.raises(Unavailable, match=r"can't be reached.*timed out"):
                    folder.obtain(pin)
        assert time.monotonic() - started < 2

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
        assert "refused" in claims["readability.corpus.size"]["rows"][0]["reason"]


@pytest.mark.slow
@pytest.mark.parametrize("is_on_disk", [False, True])
def test_a_proxy_that_refuses_the_hub_blocks_an_encoder_unless_it_is_on_disk(server, monkeypatch, tmp_path, is_on_disk):
    use_proxy(monkeypatch, server)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_ENDPOINT", "https://127.0.0.1:1")
    if is_on_disk:
        save_toy_encoder(tmp_path / "hub/models--some--model/snapshots" / ("a" * 40))
        plant(tmp_path, "hub/models--some--model/refs/main", b"a" * 40)
    command = [
        "run",
        "readability.encoders.tokens",
        "--no-download",
        "--set",
        "readability.encoders.models.en=some/model",
    ]
    for result in (replication(*command, "--dry-run"), replication(*command)):
        assert (result.returncode, "Traceback" in result.stderr) == (0, False)
        assert ("403" in result.stdout) != is_on_disk
    assert claims_in("reports/selected")["readability.encoders.tokens"]["verdict"] == (
        "holds" if is_on_disk else "blocked"
    )
