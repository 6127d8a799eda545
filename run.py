#!/usr/bin/env python3
"""Installs Chargen into .venv, and starts it.

python3 run.py [options of chargen serve]
python3 run.py test [options of pytest]
"""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NoReturn

# An old Python has to get as far as this sentence, so the whole file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Chargen needs Python 3.11 or later, and this is {sys.version_info[0]}.{sys.version_info[1]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
STAMPS = VENV / "chargen-stamps"
# Exists while .venv is being changed, so finding it means that the last change was cut short.
UNFINISHED = STAMPS / "unfinished"
# A venv's scripts name it by its full path, so one that has been moved or copied is of no use.
PLACE = STAMPS / "place"
IS_WINDOWS = os.name == "nt"
INTERRUPTED = 130
# typst, which makes the PDFs, is not built for these.
WITHOUT_WHEELS = ("win32", "win-arm64")
OTHER_PYTHON = (
    "Chargen cannot run on a 32-bit or ARM64 Python for Windows. From python.org, get the one called "
    "'Windows installer (64-bit)', which also runs on Windows 11 for ARM, and start run.py with it."
)


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if IS_WINDOWS else VENV / "bin" / name


def venv_is_sound() -> bool:
    if UNFINISHED.exists() or (PLACE.exists() and PLACE.read_bytes() != bytes(VENV)):
        return False
    is_unfit = f"sys.version_info < (3, 11) or sysconfig.get_platform() in {WITHOUT_WHEELS}"
    probe = f"import pip, sys, sysconfig; sys.exit({is_unfit})"
    try:
        return subprocess.call([program("python"), "-I", "-c", probe], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_venv() -> None:
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        sys.exit("This Python lacks its venv module: install it (on Debian or Ubuntu, python3-venv) and try again.")
    import venv

    print("Making .venv ...", flush=True)
    try:
        venv.create(VENV, clear=True, symlinks=not IS_WINDOWS)
        STAMPS.mkdir()
        UNFINISHED.touch()
        subprocess.check_output([program("python"), "-I", "-m", "ensurepip"], stderr=subprocess.STDOUT)
    except (ValueError, subprocess.CalledProcessError):
        sys.exit(f"Python could not make {VENV}: remove it, check that the disk has room, and try again.")
    UNFINISHED.unlink()


def install(what: str, source: Path, *pip_options: str) -> None:
    """Runs pip, unless it has succeeded already with `source` as it is now."""
    stamp, digest = STAMPS / source.stem, hashlib.sha256(source.read_bytes()).hexdigest().encode()
    if stamp.exists() and stamp.read_bytes() == digest:
        return
    print(f"Installing {what} ...", flush=True)
    stamp.unlink(missing_ok=True)
    UNFINISHED.touch()
    pip = [str(program("python")), "-m", "pip", "install", "--disable-pip-version-check", "--no-deps"]
    status = subprocess.call([*pip, *pip_options], cwd=ROOT)
    # A pip that was not killed has tidied up, and being offline must not cost anyone a working .venv.
    if status >= 0:
        UNFINISHED.unlink()
    if status:
        sys.exit(f"Installing {what} failed, for the reason above: check your internet connection and try again.")
    stamp.write_bytes(digest)


def spell_path_in_ascii() -> None:
    """pip names this folder in UTF-8, in a file that Python 3.11 reads in Windows's own encoding."""
    packages = "Lib/site-packages" if IS_WINDOWS else "lib/*/site-packages"
    for path_file in VENV.glob(f"{packages}/*chargen_site.pth"):
        path_file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def needed_pins() -> Path:
    """PostgreSQL's driver is not built for every computer, and SQLite needs none."""
    pins = (ROOT / "requirements.txt").read_bytes().splitlines(keepends=True)
    needed = STAMPS / "requirements.txt"
    needed.write_bytes(
        b"".join(pin for pin in pins if os.environ.get("DATABASE_URL") or not pin.startswith(b"psycopg"))
    )
    return needed


def prepare(*, for_tests: bool) -> None:
    if sysconfig.get_platform() in WITHOUT_WHEELS:
        sys.exit(OTHER_PYTHON)
    if not venv_is_sound():
        make_venv()
    STAMPS.mkdir(exist_ok=True)
    PLACE.write_bytes(bytes(VENV))
    pins = needed_pins()
    install("Chargen's dependencies", pins, "-r", str(pins))
    if for_tests:
        install("the test tools", ROOT / "requirements-dev.txt", "-r", "requirements-dev.txt")
    if not program("chargen").exists():
        (STAMPS / "pyproject").unlink(missing_ok=True)
    install("Chargen", ROOT / "pyproject.toml", "--quiet", "--no-build-isolation", "--editable", ".")
    spell_path_in_ascii()


def hand_over(command: list[str]) -> NoReturn:
    if IS_WINDOWS:
        # Windows has no true exec. Ctrl-C reaches the child too, and ending is left to it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(words: list[str]) -> NoReturn:
    for_tests = words[:1] == ["test"]
    try:
        prepare(for_tests=for_tests)
        if for_tests:
            os.chdir(ROOT)
            command = [str(program("python")), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *words[1:]]
        else:
            command = [str(program("chargen")), "serve", *words]
        hand_over(command)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"Chargen could not be set up in {ROOT} ({error}).")


if __name__ == "__main__":
    main(sys.argv[1:])
