from django.http import Http404

from rules.notation.errors import RuleError


class StaleError(RuleError):
    """The person acted on something that has changed since they saw it."""


class TooLargeError(RuleError):
    """The input is past one of the limits on size."""


class NotFoundError(Http404):
    """Unlike Django's own 404s, its sentence is written to be shown."""


def status_of(refusal: RuleError) -> int:
    return {StaleError: 409, TooLargeError: 413}.get(type(refusal), 400)
