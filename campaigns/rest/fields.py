from collections.abc import Callable
from typing import Any, NoReturn, TypeVar, cast

from django.http import QueryDict
from drf_spectacular.utils import extend_schema_field
from pydantic import BaseModel
from rest_framework import serializers

from rules.notation import limits
from rules.notation.errors import RuleError

F = TypeVar("F", bound=Callable[..., Any])


class Body(serializers.Serializer[Any]):
    """A request or reply that is not one model's row."""


class NameField(serializers.CharField):
    cleaner: Callable[[str], str] = staticmethod(limits.clean_name)

    def to_internal_value(self, data: Any) -> str:
        try:
            return self.cleaner(super().to_internal_value(data))
        except RuleError as error:
            raise serializers.ValidationError(str(error)) from None


class TextField(NameField):
    cleaner = staticmethod(limits.clean_text)


class ChoiceField(serializers.ChoiceField):
    """Lists the choices, where the usual refusal repeats whatever was sent, however long."""

    def fail(self, key: str, **kwargs: Any) -> NoReturn:
        if key == "invalid_choice":
            raise serializers.ValidationError(f"This should be one of: {', '.join(self.choices)}.")
        super().fail(key, **kwargs)


class WholeField(serializers.IntegerField):
    """A JSON integer, and not `true` or `"3"`. In a query string, where all is text, its digits."""

    def to_internal_value(self, data: Any) -> int:
        if isinstance(self.root.initial_data, QueryDict):
            return super().to_internal_value(data)
        if type(data) is not int:
            raise serializers.ValidationError("This should be a whole number.")
        return data


@extend_schema_field({"type": ["object", "array", "string", "number", "boolean"]})
class AnyJson(serializers.JSONField):
    """Null too. The document would otherwise say "anything, or else null", which null fails by being both."""

    def __init__(self, **options: Any) -> None:
        super().__init__(default=None, allow_null=True, **options)


def id_field(**options: Any) -> WholeField:
    return WholeField(min_value=1, max_value=limits.AMOUNT, **options)


def returns(model: type[BaseModel]) -> Callable[[F], F]:
    """drf-spectacular reads pydantic models, though its annotations do not say so."""
    return extend_schema_field(cast(Any, model))


def shaped_like(model: type[BaseModel], **options: Any) -> serializers.JSONField:
    """JSON that the rules will check, shown in the OpenAPI document with the shape that they expect."""

    @returns(model)
    class Shaped(serializers.JSONField):
        pass

    return Shaped(**options)


def warnings_field() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), required=False, help_text="What is legal, but probably not meant."
    )
