"""The life story that a sheet tells: the journal's episodes up to approval, between the player's own words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from characters.dossier import Dossier
from characters.journal import company
from characters.models import Connection, Step
from rules.core.journal import Line
from rules.core.prompts import Field
from rules.sheet import old_lines, sentences
from rules.sheet.story import Episode, in_true_order, life_story

PLAY_BEGINS = ("approve", "enter")
RETELL = "Retell this your way, and the life story uses your words. Empty it to have Chargen’s again."


def retelling_id(step: Step) -> str:
    return f"event:{step.number}"


def episodes(steps: Sequence[Step], lines: Sequence[Line], texts: Mapping[str, str]) -> list[Episode]:
    """`lines` are those of the steps, in order. A retelling is filed under its step, so that no rewind moves it."""
    places = [(step, index) for step in steps for index in range(len(step.lines))]
    found = life_story(
        old_lines.as_a_choice(line) if (step.name, index) == ("event_choice", 0) else line
        for line, (step, index) in zip(lines, places, strict=True)
    )
    for episode in found:
        step, index = places[episode.position]
        episode.id = retelling_id(step) if episode.kind == "event" else f"story:{step.number}:{index}"
        if episode.kind == "question":
            episode.id, episode.prose = episode.about, list(filter(None, [texts.get(episode.about)]))
    return [_retold(episode, texts) for episode in found if episode.kind != "question" or episode.prose]


def told(
    dossier: Dossier, steps: Sequence[Step], found: Sequence[Episode], bonds: Sequence[Connection]
) -> list[Episode]:
    """The GM's edits, and what happens in play, stay in the journal."""
    method, texts = dossier.method, dossier.character.texts
    making = sum(len(step.lines) for step in takewhile(lambda step: step.name not in PLAY_BEGINS, steps))
    lived = [each for each in found if each.position < making and _is_worth_telling(each)]
    in_order = company.with_bonds(in_true_order(lived), dossier, bonds)
    return [
        *_own_words(dossier, method.story_opens_with),
        *(_retold(episode, texts) for episode in (*in_order, *_last_words(dossier, lived))),
        *_own_words(dossier, method.story_closes_with),
    ]


def retellings(found: Sequence[Episode]) -> list[Field]:
    """What a player wrote is changed in its own field, and needs no retelling."""
    ours = {each.id: each for each in found if each.kind != "question"}
    return [Field(id=key, label=_label(episode), long=True, hint=RETELL) for key, episode in ours.items()]


def _is_worth_telling(episode: Episode) -> bool:
    return episode.kind == "event" or (episode.kind != "ruling" and any(episode.own_paragraphs))


def _label(episode: Episode) -> str:
    if episode.kind == "outcome" and episode.source:
        return f"{episode.headline}: how it ends"
    return episode.title or " · ".join(filter(None, [f"Age {episode.age}" if episode.age else "", episode.headline]))


def _retold(episode: Episode, texts: Mapping[str, str]) -> Episode:
    return episode if episode.kind == "question" else replace(episode, retelling=texts.get(episode.id, ""))


def _own_words(dossier: Dossier, ids: Sequence[str]) -> list[Episode]:
    texts = dossier.character.texts
    fields = [field for field in dossier.method.text_fields(dossier.state, dossier.setting) if field.id in ids]
    return [
        Episode("question", None, field.label, prose=[texts[field.id]], id=field.id)
        for field in fields
        if texts.get(field.id)
    ]


def _last_words(dossier: Dossier, lived: Sequence[Episode]) -> Iterator[Episode]:
    state, years = dossier.state, dossier.outline.years
    if not (lived and years):
        return
    if state.death:
        if sentences.DEATH not in (paragraph for each in lived for paragraph in each.prose):
            yield Episode("outcome", None, "The end", prose=[sentences.ending(state.death.cause)], id="story:end")
    elif years.now >= years.last and not years.is_open_ended and not years.under_way:
        yield Episode("outcome", years.last, "The adventure", prose=[sentences.beginning(years.last)], id="story:last")
