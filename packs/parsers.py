from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import BaseParser

from packs import files


class YamlPackParser(BaseParser):
    media_type = "application/yaml"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        context = parser_context or {}
        return files.read(stream.read(), context.get("charset", ""), context.get("warnings"))


class JsonPackParser(YamlPackParser):
    media_type = "application/json"
