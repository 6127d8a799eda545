import ast
import importlib.util
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
EVERYTHING = ["venv", "requirements.txt", "."]


class Checkout:
    """A copy of run.py whose venv and pip only note what they are asked for."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.done, self.command = folder, [], None
        self.pip = lambda: 0
        spec = importlib.util.spec_from_file_location("run", folder / "run.py")
        self.script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.script)
        monkeypatch.chdir(folder.parent)
        monkeypatch.setattr("venv.create", self._create)
        monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: b"")
        monkeypatch.setattr(subprocess, "call", self._call)
        monkeypatch.setattr(self.script, "hand_over", self._hand_over)

    def run(self, *words):
        self.done = []
        self.script.main(list(words))
        return self.done

    def _create(self, folder, **_):
        self.done.append("venv")
        shutil.rmtree(folder, ignore_errors=True)
        self.script.program("python").parent.mkdir(parents=True)
        self.script.program("python").touch()

    def _call(self, command, **_):
        Path(command[0]).stat()
        if "install" not in command:
            return 0
        self.done.append(Path(command[-1]).name or command[-1])
        if "--editable" in command:
            self.script.program("chargen").touch()
        return self.pip()

    def _hand_over(self, command):
        self.command = [Path(command[0]).stem, *command[1:]]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "chargen"
    folder.mkdir()
    for name in ("run.py", "requirements.txt", "requirements-dev.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return Checkout(folder, monkeypatch)


def test_an_old_python_is_told_which_it_needs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 13))
        with pytest.raises(SystemExit, match=r"^Chargen needs Python 3\.11 or later, and this is 3\.10\.$"):
            runpy.run_path(str(ROOT / "run.py"))


def test_an_old_python_can_read_the_file():
    tree = ast.parse((ROOT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    assert "__future__" not in [node.module for node in tree.body if isinstance(node, ast.ImportFrom)]


def test_only_the_first_run_installs(checkout):
    assert checkout.run() == EVERYTHING
    assert checkout.run() == []


def test_changed_pins_are_installed(checkout):
    checkout.run()
    (checkout.folder / "requirements.txt").write_text("django==5.2\n")
    assert checkout.run() == ["requirements.txt"]


def test_postgresqls_driver_is_installed_only_once_it_is_needed(checkout, monkeypatch):
    installed = checkout.script.STAMPS / "requirements.txt"
    checkout.run()
    assert ("django==" in installed.read_text(), "psycopg" in installed.read_text()) == (True, False)
    monkeypatch.setenv("DATABASE_URL", "postgresql://database.invalid/chargen")
    assert checkout.run() == ["requirements.txt"]
    assert installed.read_text() == (ROOT / "requirements.txt").read_text()


@pytest.mark.parametrize("platform", ["win32", "win-arm64"])
def test_a_python_with_no_wheels_is_told_which_to_get(checkout, monkeypatch, platform):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    with pytest.raises(SystemExit, match=r"Windows installer \(64-bit\)"):
        checkout.run()
    assert checkout.done == []


def test_options_are_passed_on_to_serve(checkout):
    checkout.run("--port", "8123", "--no-browser")
    assert checkout.command == ["chargen", "serve", "--port", "8123", "--no-browser"]


def test_the_tests_get_their_tools_once_and_their_options(checkout):
    checkout.run()
    assert checkout.run("test") == ["requirements-dev.txt"]
    assert checkout.run("test", "-k", "dice") == []
    assert checkout.command == ["python", "-m", "pytest", "-n", "auto", "--maxprocesses", "4", "-k", "dice"]
    assert Path.cwd().samefile(checkout.folder)


def test_a_failed_install_says_so_and_is_tried_again_in_the_same_venv(checkout):
    checkout.pip = lambda: 1
    with pytest.raises(SystemExit, match="dependencies failed"):
        checkout.run()
    checkout.pip = lambda: 0
    assert checkout.run() == ["requirements.txt", "."]


def test_an_interrupted_install_ends_quietly_and_starts_afresh(checkout):
    def press_ctrl_c():
        raise KeyboardInterrupt

    checkout.pip = press_ctrl_c
    with pytest.raises(SystemExit, match=r"^130$"):
        checkout.run()
    checkout.pip = lambda: 0
    assert checkout.run() == EVERYTHING


@pytest.mark.parametrize(("lost", "repairs"), [("python", EVERYTHING), ("chargen", ["."])])
def test_a_broken_venv_is_repaired(checkout, lost, repairs):
    checkout.run()
    checkout.script.program(lost).unlink()
    assert checkout.run() == repairs


def test_a_moved_checkout_gets_a_new_venv(checkout, tmp_path, monkeypatch):
    checkout.run()
    moved = Checkout(checkout.folder.rename(tmp_path / "elsewhere"), monkeypatch)
    assert moved.run() == EVERYTHING


def test_a_venv_made_by_hand_is_kept(checkout):
    checkout.run()
    shutil.rmtree(checkout.script.STAMPS)
    assert checkout.run() == ["requirements.txt", "."]


def test_a_python_without_ensurepip_is_told_what_to_install(checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="python3-venv"):
        checkout.run()


def test_a_folder_with_an_accent_is_found_whatever_the_encoding(checkout, tmp_path, monkeypatch):
    moved = Checkout(checkout.folder.rename(tmp_path / "José’s Łódź"), monkeypatch)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": moved.script.VENV}))

    def pip():
        packages.mkdir(parents=True, exist_ok=True)
        return (packages / "_editable_impl_chargen_site.pth").write_bytes(bytes(moved.folder)) and 0

    moved.pip = pip
    moved.run()
    # As on Windows, file names are Unicode and the locale's encoding is not.
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "1"}
    probe = "import site, sys; site.addsitedir(sys.argv[1]); print(sys.path[-1])"
    found = subprocess.run([sys.executable, "-c", probe, packages], env=env, capture_output=True, encoding="utf-8")
    assert found.stdout.strip() == str(moved.folder)


def pins(name):
    return {line for line in (ROOT / name).read_text(encoding="utf-8").splitlines() if not line.startswith("#")}


def test_the_tests_run_on_the_versions_that_people_get():
    assert pins("requirements.txt") <= pins("requirements-dev.txt")


def test_every_pin_is_a_name_and_a_version():
    assert [line for line in pins("requirements-dev.txt") if not re.fullmatch(r"[\w.-]+==[\w.]+( ; .+)?", line)] == []


@pytest.mark.parametrize("name", ["requirements.txt", "requirements-dev.txt"])
def test_the_pins_meet_what_the_project_asks_for(name):
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    asked = config["project"]["dependencies"] + config["build-system"]["requires"]
    if "dev" in name:
        asked += config["project"]["optional-dependencies"]["dev"]
    pinned = [line.split()[0].split("==") for line in pins(name)]
    for requirement in map(Requirement, asked):
        versions = [version for package, version in pinned if package == canonicalize_name(requirement.name)]
        assert versions, f"{requirement.name} is not in {name}"
        assert all(version in requirement.specifier for version in versions), requirement
