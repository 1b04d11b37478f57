import hashlib
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import truststore

from host_tests.tools.device.support import runtime_uf2
from mastermind_tools.errors import UserError
from mastermind_tools.image import download
from mastermind_tools.image.download import official_runtime

NAME = "RPI_PICO-20260406-v1.28.0.uf2"
IMAGE = runtime_uf2()


@pytest.fixture
def site(monkeypatch):
    site = SimpleNamespace(status=200, body=IMAGE, promised=None, requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append(self.path)
            if site.status:
                self.send_response(site.status)
                self.send_header("Content-Length", site.promised or len(site.body))
                self.end_headers()
                self.wfile.write(site.body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("MASTERMIND_OFFLINE")
        monkeypatch.setitem(download.SHA256, "RPI_PICO", hashlib.sha256(IMAGE).hexdigest())
        yield site
        server.shutdown()


def test_it_is_fetched_once_and_then_works_offline(site, monkeypatch):
    assert official_runtime("RPI_PICO").read_bytes() == IMAGE
    monkeypatch.setenv("MASTERMIND_OFFLINE", "1")
    assert official_runtime("RPI_PICO").read_bytes() == IMAGE
    assert site.requests == [f"/{NAME}"]


def test_a_cached_copy_with_one_changed_byte_is_fetched_again(site):
    official_runtime("RPI_PICO").write_bytes(IMAGE[:40] + b"!" + IMAGE[41:])
    assert official_runtime("RPI_PICO").read_bytes() == IMAGE


def test_offline_asks_nobody_and_says_what_to_fetch(site, monkeypatch):
    monkeypatch.setenv("MASTERMIND_OFFLINE", "1")
    with pytest.raises(UserError, match=f"(?s)Fetch {download.SITE}{NAME} .* --runtime {NAME}"):
        official_runtime("RPI_PICO")
    assert site.requests == []


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": 404}, "Not Found"),
        ({"status": None}, "closed connection"),
        ({"body": b"<html>Sign in to the hotel's Wi-Fi</html>"}, "not a UF2"),
        ({"body": b""}, "not a UF2"),
        ({"body": IMAGE[:-512], "promised": len(IMAGE)}, "cut short"),
        ({"body": runtime_uf2("RPI_PICO_W")}, "for RPI_PICO_W"),
        ({"body": runtime_uf2(version="1.27.0")}, "MicroPython 1.27.0"),
        ({"body": runtime_uf2(extra=b"changed")}, "wrong SHA-256"),
    ],
)
def test_a_bad_answer_is_refused_and_not_kept(site, answer, cause):
    vars(site).update(answer)
    with pytest.raises(UserError, match=f"(?s){cause}.*--runtime {NAME}"):
        official_runtime("RPI_PICO")
    assert not list(download.cache_folder().glob("*"))


def test_certificates_are_checked_against_the_system_s_own_store(site, monkeypatch):
    contexts, urlopen = [], download.urlopen

    def spy(request, **options):
        contexts.append(options["context"])
        return urlopen(request, **options)

    monkeypatch.setattr(download, "urlopen", spy)
    official_runtime("RPI_PICO")
    (context,) = contexts
    assert isinstance(context, truststore.SSLContext)
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_a_known_checksum_is_enforced(site, monkeypatch):
    site.body = runtime_uf2("RPI_PICO2")
    with pytest.raises(UserError, match="wrong SHA-256"):
        official_runtime("RPI_PICO2")
    monkeypatch.setitem(download.SHA256, "RPI_PICO2", hashlib.sha256(site.body).hexdigest())
    assert official_runtime("RPI_PICO2").read_bytes() == site.body
