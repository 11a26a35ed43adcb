"""A host on loopback that serves files, and misbehaves on request."""

import contextlib
import http.server
import threading
import time
from collections import defaultdict


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.times.append(time.monotonic())
        faults = self.server.faults[self.path]
        fault = faults.pop(0) if faults else None
        if fault == "drop":
            return
        body = self.server.files.get(self.path)
        status, _, wait = fault.partition(" ") if fault not in (None, "cut") else (404 if body is None else 200, "", "")
        self.send_response(int(status))
        if wait:
            self.send_header("Retry-After", wait)
        body = body if int(status) == 200 else b""
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def do_CONNECT(self):
        """As a proxy that lets nothing through."""
        self.server.requests.append(self.path)
        self.send_error(403)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(files):
    """`faults[path]` lists how the next requests end: "drop", "cut", a status, or a status and its Retry-After."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.requests, server.times = files, defaultdict(list), [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def use_proxy(monkeypatch, server):
    for name in ("https_proxy", "HTTPS_PROXY"):
        monkeypatch.setenv(name, server.url)
    for name in ("no_proxy", "NO_PROXY", "HF_HUB_OFFLINE"):
        monkeypatch.delenv(name, raising=False)
