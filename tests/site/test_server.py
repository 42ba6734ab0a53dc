import threading
from http.client import HTTPConnection

import pytest

from solver.site.server import HOST, SiteServer


@pytest.fixture
def server():
    with SiteServer(0) as running:
        running.files = {"index.html": b"page", "a b.mjs": b"module", "p.wasm": b"code"}
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.shutdown()


def get(server, target):
    connection = HTTPConnection(HOST, server.server_port)
    connection.request("GET", target)
    with connection.getresponse() as response:
        return response.status, response.headers.get_content_type(), response.read()


def test_files_are_served_with_the_types_that_browsers_insist_on(server):
    assert get(server, "/?x=1") == (200, "text/html", b"page")
    assert get(server, "/a%20b.mjs?v=1") == (200, "text/javascript", b"module")
    assert get(server, "/p.wasm") == (200, "application/wasm", b"code")


@pytest.mark.parametrize("target", ["/missing", "/build.py", "/../build.py"])
def test_nothing_else_is_served(server, target):
    assert get(server, target)[0] == 404


def test_a_busy_port_gets_a_message(cli, server):
    code, _, error = cli("serve", "--port", server.server_port)
    assert code == 2
    assert f"port {server.server_port}: it is in use" in error


@pytest.mark.parametrize("port", ["http", "-1", "65536"])
def test_a_bad_port_gets_a_message(cli, port):
    code, _, error = cli("serve", "--port", port)
    assert code == 2
    assert "a port is a number from 0 to 65535" in error
