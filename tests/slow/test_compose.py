"""No container engine runs here, so the file is validated and its very commands are run as local processes."""

import json
import shlex
import subprocess

import pytest
import yaml

from tests.chargen_site.running import MANAGE
from tests.services import eventually, program
from tests.slow.installation import RealTable
from tests.table import ok

ROOT = MANAGE.parent


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    (no_settings := tmp_path_factory.mktemp("compose") / ".env").touch()
    command = [program("docker-compose", "docker-compose"), "--env-file", no_settings, "--profile", "https", "config"]
    return yaml.safe_load(subprocess.check_output(command, cwd=ROOT, env={}))["services"]


def as_shell(command, port):
    """Only the address differs: a free port on loopback."""
    line = command if isinstance(command, str) else command[1] if command[0] == "CMD-SHELL" else shlex.join(command)
    local = line.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)).replace("$$", "$")
    return ["bash", "-c", local]


def test_only_the_web_and_its_proxy_can_be_reached_from_outside(services):
    assert set(services) == {"migrate", "web", "worker", "simulator", "beat", "postgres", "redis", "https"}
    assert {name for name, service in services.items() if "ports" in service} == {"web", "https"}
    proxy = services["https"]["networks"]["default"]["ipv4_address"]
    assert services["web"]["environment"]["CHARGEN_PROXIES"] == proxy


def test_caddy_has_an_address_with_no_settings_and_a_port_for_http3(services):
    assert services["https"]["environment"]["CHARGEN_URL"] == "https://localhost"
    assert "udp" in str(services["https"]["ports"])


def test_the_image_serves_as_the_web_service_does_and_not_as_root(services):
    last = dict(line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().splitlines() if " " in line)
    assert (last["USER"], json.loads(last["CMD"])) == ("chargen", services["web"]["command"].split())


def test_its_commands_make_a_healthy_site_that_does_its_jobs(services, hosted, post_office):
    hosted.env = services["web"]["environment"] | hosted.env
    running = [services[name] for name in ("web", "worker", "simulator", "beat")]

    def is_healthy(service):
        return hosted.attempt(as_shell(service["healthcheck"]["test"], hosted.port)).returncode == 0

    assert not any(is_healthy(services[name]) for name in ("web", "beat"))
    assert hosted.attempt(as_shell(services["migrate"]["command"], hosted.port)).returncode == 0
    for service in running:
        hosted.spawn(as_shell(service["command"], hosted.port))
    for service in running:
        eventually(lambda service=service: is_healthy(service))

    table = RealTable(hosted)
    ok(table.gm.call("PATCH", "account/", {"email": "gwen@reach.invalid", "wants_mail": True}))
    table.start(table.seat("Ann")).submit()
    assert eventually(lambda: post_office.subjects) == ["[The Reach] Ada is waiting for the GM"]
    simulation = ok(table.gm.post(f"{table.route}simulations/", {"lives": 20}), 201)["id"]
    eventually(lambda: ok(table.gm.get(f"{table.route}simulations/{simulation}/"))["status"] == "done")
    assert "/setup/" in hosted.log
