"""The packs of `games.yaml`."""

from pathlib import Path

import yaml


def game_pack(name):
    return yaml.safe_load(Path(__file__).with_name("games.yaml").read_text(encoding="utf-8"))[name]
