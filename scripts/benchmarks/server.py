"""A local server that sends files as GitHub Pages does, and counts what it sends."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

CHUNK_BYTES = 32_000
MEDIA_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
ALREADY_COMPRESSED = {".bin", ".zip", ".png"}


@cache
def body_of(file: Path) -> bytes:
    content = file.read_bytes()
    return content if file.suffix in ALREADY_COMPRESSED else gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    server: "PagesServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    cache_control = "max-age=600"

    def do_HEAD(self) -> None:
        self.send_head()

    def do_GET(self) -> None:
        body = self.send_head()
        self.server.sent.append((self.path, len(body)))
        with suppress(ConnectionError):
            for start in range(0, len(body), CHUNK_BYTES):
                chunk = body[start : start + CHUNK_BYTES]
                self.server.wait_for_bandwidth(len(chunk))
                self.wfile.write(chunk)

    def send_head(self) -> bytes:
        file = self.server.files.get(unquote(urlsplit(self.path).path))
        if file is None:
            self.send_error(404)
            return b""
        self.send_response(200)
        self.send_header("Content-Type", MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body_of(file))))
        self.send_header("Cache-Control", self.cache_control)
        if file.suffix not in ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return body_of(file)

    def log_message(self, format: str, *args: object) -> None:
        """`sent` is the log."""


class PagesServer(ThreadingHTTPServer):
    """Serves each folder under its prefix, such as "/site/", on a free local port."""

    request_queue_size = 64

    def __init__(self, folders: dict[str, Path], handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[tuple[str, int]] = []
        self.bits_per_second: int | None = None
        self.files: dict[str, Path] = {}
        for prefix, folder in folders.items():
            for file in filter(Path.is_file, folder.rglob("*")):
                self.files[prefix + file.relative_to(folder).as_posix().removesuffix("index.html")] = file
                body_of(file)
        self._link = threading.Lock()
        self._link_free_at = 0.0

    def wait_for_bandwidth(self, size: int) -> None:
        """All connections share one link."""
        if self.bits_per_second:
            with self._link:
                self._link_free_at = max(self._link_free_at, time.monotonic()) + size * 8 / self.bits_per_second
                arrival = self._link_free_at
            time.sleep(max(0, arrival - time.monotonic()))

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that closes drops its connections."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()
