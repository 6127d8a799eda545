from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import BaseParser, JSONParser

from rules.notation import limits
from rules.notation.errors import RuleError


class StorableJSONParser(JSONParser):
    """Refuses at the door what no later step could store, or even quote in a refusal."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise RuleError(limits.TOO_DEEP) from None
        limits.check_tree(data)
        return data


class BytesParser(BaseParser):
    """Hands over the body as it is, but no more of it than shows that it is too large."""

    max_bytes: int

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return self.read(stream.read(self.max_bytes + 1))

    def read(self, raw: bytes) -> object:
        return raw
