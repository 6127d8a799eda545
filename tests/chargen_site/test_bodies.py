"""Bodies that come slowly, in chunks or not at all."""

import asyncio
import hashlib
import re
import socket
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.urls import resolve

from chargen_site import bodies
from chargen_site.archives.files import MB
from tests.chargen_site.running import MANAGE, Caller, serving
from tests.table import ok, refusal, words

CHUNKED = {"transfer-encoding": "chunked"}
IMPORT = "/api/v1/campaigns/import/"
HANGS_UP = object()


def deliver(path, headers, chunks, *, ends=True):
    """Gives what Django would get: the scope, and a digest of the body."""
    chunks, got = iter(chunks), []

    async def receive():
        chunk = next(chunks, None)
        if chunk is None and not ends:
            await asyncio.Future()
        if chunk is HANGS_UP:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": chunk or b"", "more_body": chunk is not None}

    async def django(scope, receive, send):
        digest, message = hashlib.sha256(), {"more_body": True}
        while message["more_body"]:
            message = await receive()
            digest.update(message["body"])
        got.extend([scope, digest.digest()])

    scope = {"path": path, "headers": [(name.encode(), str(value).encode()) for name, value in headers.items()]}
    # In a thread, as the browser's tests leave a loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, bodies.with_whole_bodies(django)(scope, receive, None)).result()
    return got


def status_of(*request, **options):
    scope, digest = deliver(*request, **options)
    assert digest == hashlib.sha256().digest()
    return scope[bodies.REFUSAL].status


def test_a_campaigns_file_arrives_whole_and_is_not_held_in_memory():
    resolve(IMPORT)
    tracemalloc.start()
    scope, digest = deliver(IMPORT, CHUNKED, (bytes([n]) * (MB // 8) for n in range(160)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert digest == hashlib.sha256(b"".join(bytes([n]) * (MB // 8) for n in range(160))).digest()
    assert scope["headers"] == [(b"content-length", b"%d" % (20 * MB))]
    assert peak < 5 * MB


@pytest.mark.parametrize(("path", "size"), [("/api/v1/campaigns/", 3 * MB), ("/nowhere/", 3 * MB), (IMPORT, 102 * MB)])
def test_a_body_that_says_it_is_too_large_is_not_waited_for(path, size):
    assert status_of(path, {"content-length": size}, [], ends=False) == 413


def test_chunks_are_read_no_further_than_the_limit():
    chunks = iter([bytes(MB)] * 10)
    assert (status_of("/api/v1/campaigns/", CHUNKED, chunks), len(list(chunks))) == (413, 7)


def test_a_forms_file_may_be_larger_than_other_bodies():
    scope, _ = deliver("/", CHUNKED | {"content-type": "multipart/form-data; boundary=x"}, [bytes(MB)] * 3)
    assert bodies.REFUSAL not in scope


@pytest.mark.parametrize("deadline", ["SECONDS_OF_SILENCE", "SECONDS_IN_ALL"])
def test_a_body_that_stalls_is_given_up(monkeypatch, deadline):
    monkeypatch.setattr(bodies, deadline, 0)
    assert status_of("/", {"content-length": 9}, [b"half"], ends=False) == 408


def test_half_a_body_is_never_acted_on():
    assert status_of("/", CHUNKED, [b"name=Ad", HANGS_UP]) == 408


def test_a_full_disk_is_said(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    assert status_of("/", CHUNKED, [bytes(MB)]) == 503


def test_the_refusal_is_a_page_for_a_page_and_json_for_the_api(client, db):
    def post(url):
        return client.post(url, **{"asgi.scope": {bodies.REFUSAL: bodies.UnreadBodyError(bodies.STALLED, 408)}})

    assert bodies.STALLED in words(post("/sign-in/"), 408)
    assert refusal(post("/api/v1/campaigns/"), 408) == bodies.STALLED


@pytest.mark.tour
def test_a_real_server_reads_chunks_while_other_uploads_stall(tmp_path, monkeypatch):
    monkeypatch.setenv("CHARGEN_DATA_DIR", str(tmp_path))
    token = subprocess.check_output([sys.executable, MANAGE, "token", "Gwen"], text=True).split()[-1]
    with serving(tmp_path) as server, ExitStack() as stalled:
        port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        for _ in range(8):
            stalled.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(
                f"POST /api/v1/campaigns/ HTTP/1.1\r\nHost: localhost\r\nAuthorization: Token {token}\r\n"
                "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{".encode()
            )
        gwen, as_json = Caller(port, token), {"Content-Type": "application/json"}
        route = f"/api/v1/campaigns/{ok(gwen.post('campaigns/', {'name': 'Reach'}), 201)['id']}/"
        assert ok(gwen.ask("PATCH", route, iter([b'{"name": ', b'"Rim"}']), as_json))["name"] == "Rim"
        assert "2.5 MB" in refusal(gwen.ask("PATCH", route, iter([bytes(MB)] * 3), as_json), 413)
        archive = gwen.ask("GET", f"{route}export/campaign/").content
        assert ok(gwen.ask("POST", IMPORT, iter([archive]), {"Content-Type": "application/zip"}), 201)["name"] == "Rim"


def test_the_manual_has_nginx_allow_the_largest_upload():
    manual = (MANAGE.parent / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert f"client_max_body_size {bodies.LARGEST_UPLOAD // MB}m;" in manual
