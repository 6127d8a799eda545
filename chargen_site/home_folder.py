"""Where Chargen's own files and its data are, in a checkout or installed."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates inside the package; a checkout keeps them beside it.
IS_INSTALLED = (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE if IS_INSTALLED else PACKAGE.parent


def data_folder() -> Path:
    default = user_data_path("chargen", appauthor=False) if IS_INSTALLED else PACKAGE.parent / "data"
    folder = Path(os.environ.get("CHARGEN_DATA_DIR") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50), encoding="ascii")
        return path.read_text(encoding="ascii").strip()
