import os
import re
import signal
import socket
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.chargen_site.running import PATIENCE, serving

pytestmark = pytest.mark.tour


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("serve") / "data"


def setup_link(server):
    said = ""
    for line in server.stdout:
        said += line
        if link := re.search(r"http://127\.0\.0\.1:\d+/setup/\S+", line):
            return link[0]
    pytest.fail(f"There is no set-up link in:\n{said}")


def get(url):
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return response.read().decode()


def refusal(data, port=0, **environment):
    with serving(data, port, **environment) as server:
        said = server.stdout.read()
        assert server.wait() == 1, said
    assert len(said.splitlines()) == 1, said
    return said


def test_a_first_run_prints_a_set_up_link_and_is_ready(data):
    with serving(data) as server:
        link = setup_link(server)
        assert 'type="password"' in get(link)
        assert "ready" in get(urljoin(link, "/health/"))
        assert "<svg" in get(urljoin(link, "/static/icon.svg"))


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console, and not to one process")
def test_ctrl_c_ends_it_without_a_word(data):
    with serving(data) as server:
        get(urljoin(setup_link(server), "/health/"))
        server.send_signal(signal.SIGINT)
        assert (server.stdout.read().strip(), server.wait()) == ("", 0)


def test_a_busy_port_gets_one_sentence(data):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in refusal(data, port)


def test_an_impossible_port_gets_one_sentence(data):
    assert "from 0 to 65535" in refusal(data, 70000)


@pytest.mark.parametrize("url", ["localhost", "http://localhost/chargen"])
def test_a_bad_public_address_gets_one_sentence(data, url):
    assert refusal(data, CHARGEN_URL=url).startswith("CHARGEN_URL should be")


def test_a_data_folder_that_cannot_be_made_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "Set CHARGEN_DATA_DIR" in refusal(tmp_path / "file" / "data")
