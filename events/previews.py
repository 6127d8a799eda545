"""Previews, worded for one character."""

from characters.dossier import Dossier
from packs import previews
from packs.forms import Preview
from rules.notation.words import percent
from rules.schema.checks import Check


def of_effects(dossier: Dossier, typed: list[str]) -> list[Preview]:
    return previews.of_effects(dossier.state, dossier.setting, typed)


def of_check(dossier: Dossier, typed: object) -> Preview:
    def in_words(check: Check) -> str:
        attempt = dossier.method.attempt(dossier.state, check, dossier.setting)
        odds = "" if attempt.odds is None else f"{percent(attempt.odds)} for {dossier.character}: "
        return f"{odds}{attempt.sources} · {attempt.arithmetic}"

    return previews.of_check(dossier.state, dossier.setting, typed, in_words)
