"""Makes a pack into its document. Only what is named here is printed, so a new key of a pack gives nothing away."""

from collections.abc import Iterable
from functools import singledispatch

from packs.book.document import BookChapter, BookFact, BookPack, BookSection
from packs.book.wording import Wording, is_left_out
from rules.array.pack import Ability, ArraySkill, Background, Feature, Language, Origin
from rules.common.effects.chapters import UNTITLED
from rules.lifepath.game import LifeGame
from rules.lifepath.pack import Assignment, Career, School
from rules.methods import METHODS
from rules.notation.words import count, listing, signed
from rules.schema.content import Named, name_now, offered
from rules.schema.game import Game
from rules.schema.keeping import kept_with_it
from rules.schema.pack import Pack
from rules.schema.skills import Skill
from rules.schema.tables import Chapter, Row, Table

NOTHING = "Nothing"

Facts = dict[str, str | Iterable[str] | None]


def entries_of(pack: Pack, key: str) -> list[Named]:
    """Those of one of its lists that the book has."""
    things = getattr(pack, key, ())
    listed = things if isinstance(things, tuple) else ()
    return [thing for thing in listed if isinstance(thing, Named) and not is_left_out(thing)]


def chapter_id(pack: Pack, key: str) -> str:
    return f"{pack.method}-{key}"


@kept_with_it
def printed(pack: Pack, game: Game) -> BookPack:
    """A revision is parsed once, so this is worked out once for each revision and the game that is in force."""
    wording = Wording(pack, game)
    keys = sorted(type(pack).model_fields, key=lambda key: key == "tables")
    chapters = (
        BookChapter(
            id=chapter_id(pack, key),
            title=key.replace("_", " ").capitalize(),
            parts=tuple(entry(thing, wording) for thing in things),
        )
        for key in keys
        if (things := entries_of(pack, key))
    )
    steps = tuple(filter(None, (_step(step, wording) for step in offered(pack.steps))))
    making = [BookChapter(id=chapter_id(pack, "steps"), title="Steps", parts=steps)] if steps else []
    used_by = listing([method.title for method in METHODS.values() if method.pack_owner.name == pack.method])
    return BookPack(method=pack.method, name=pack.name, text=pack.text, used_by=used_by, chapters=(*making, *chapters))


def _step(step: Chapter, wording: Wording) -> BookSection | None:
    facts = _facts({"In order": wording.effects(step.effects)})
    return BookSection(title=step.title or UNTITLED, text=step.text, facts=facts) if facts or step.text else None


def _facts(facts: Facts) -> tuple[BookFact, ...]:
    """Without those that have nothing to say."""
    lists = {name: (said,) if isinstance(said, str) else tuple(said) for name, said in facts.items() if said}
    return tuple(BookFact(name=name, values=values) for name, values in lists.items() if values)


def _section(thing: Named, wording: Wording, facts: Facts) -> BookSection:
    requires = wording.formula(getattr(thing, "requires", None))
    return BookSection(title=thing.name, text=thing.text, facts=_facts({"Requires": requires, **facts}))


@singledispatch
def entry(thing: Named, wording: Wording) -> BookSection:
    return _section(thing, wording, {})


@entry.register
def _skill(skill: Skill | ArraySkill, wording: Wording) -> BookSection:
    return _section(skill, wording, {"Attribute": skill.attribute})


@entry.register
def _school(school: School, wording: Wording) -> BookSection:
    careers, game = getattr(wording.pack, "careers", ()), wording.game
    assert isinstance(game, LifeGame), "only a lifepath has schools"
    favoured = (
        f"{name_now(careers, career)} {signed(bonus)}"
        for career, bonus in school.application_bonus.items()
        if wording.names([career])
    )
    facts: Facts = {
        "Application": wording.check(school.application),
        "Open at ages": "{} to {}".format(*game.school_ages),
        "Takes": count(school.years, "year"),
        "On entry": wording.effects(school.entry),
        "Graduation": wording.check(school.graduation),
        "A graduate gets": wording.effects(school.graduate),
        f"Honours, on passing by {school.honours_margin}": wording.effects(school.honours),
        "Helps an application to": favoured,
    }
    return _section(school, wording, facts)


def _work(post: Assignment | Career, wording: Wording) -> Facts:
    return {
        "Training": wording.effects(post.training),
        "Risk": wording.check(post.risk),
        "Promotion": wording.check(post.promotion),
    }


@entry.register
def _assignment(assignment: Assignment, wording: Wording) -> BookSection:
    facts = _work(assignment, wording) | {"Each term": wording.effects(assignment.each_term)}
    return _section(assignment, wording, facts)


@entry.register
def _career(career: Career, wording: Wording) -> BookSection:
    # A game that is in force has no hooks, so those are read from the pack's.
    game = wording.pack.game
    assert isinstance(game, LifeGame), "only a lifepath has careers"
    on_refusal = game.on_refusal if career.on_refusal is None else career.on_refusal
    facts: Facts = {
        "Application": wording.check(career.application) or "None: anyone may join",
        "If refused": wording.effects(on_refusal if career.application else ()),
        "A term": count(career.term_years or wording.game.term_years, "year"),
        "On entry": wording.effects(career.entry),
        **_work(career, wording),
        "Each term": wording.effects(game.each_term + career.each_term),
        "After each term": wording.effects(game.after_term + career.after_term),
        "On leaving": wording.effects(game.on_leave + career.on_leave),
    }
    assignments = tuple(entry(each, wording) for each in offered(career.assignments))
    ranks = tuple(
        BookSection(
            mark=str(number), title=rank.name, text=rank.text, facts=_facts({"Gives": wording.effects(rank.effects)})
        )
        for number, rank in enumerate(career.ranks)
        if not rank.hidden
    )
    # What a mishap costs is a risk. What happens in it is a story, and is kept back as an event is.
    mishaps = tuple(
        BookSection(mark=str(face), title=" · ".join(wording.effects(mishap.effects)) or "Only the story")
        for face, mishap in enumerate(offered(career.mishaps) or offered(game.mishaps), start=1)
        if any(post.risk for post in offered(career.posts))
    )
    parts = (
        BookSection(title="Assignments", parts=assignments),
        BookSection(title="Ranks", marks="Rank", parts=ranks),
        BookSection(
            title="Mishaps", text="A failed risk check brings one, and ends the career.", marks="Roll", parts=mishaps
        ),
    )
    return _section(career, wording, facts).model_copy(update={"parts": tuple(part for part in parts if part.parts)})


@entry.register
def _table(table: Table, wording: Wording) -> BookSection:
    listed = table.every_row if table.dice else offered(table.every_row)
    rows = tuple(_row(row, row.roll or str(number), wording) for number, row in enumerate(listed, start=1))
    section = _section(table, wording, {"Dice": wording.formula(table.dice)})
    return section.model_copy(update={"marks": "Roll" if table.dice else "No.", "parts": rows})


def _row(row: Row, mark: str, wording: Wording) -> BookSection:
    if row.hidden:
        return BookSection(mark=mark, title=NOTHING)
    gains = wording.effects(row.effects)
    facts: Facts = {
        "Requires": wording.formula(row.requires),
        "Costs": f"{row.cost:,} {wording.game.money}" if row.cost else "",
        "Gives": gains if row.name or row.text else (),
        "Each level": wording.effects(row.each_level),
        "XP for each level from 2": [f"{xp:,}" for xp in row.levels],
    }
    title = row.name or row.text or " · ".join(gains) or NOTHING
    return BookSection(mark=mark, title=title, text=row.text if row.name else "", facts=_facts(facts))


@entry.register
def _language(language: Language, wording: Wording) -> BookSection:
    return _section(language, wording, {"Rarity": language.rarity.title()})


@entry.register
def _feature(feature: Feature, wording: Wording) -> BookSection:
    facts: Facts = {"Gives": wording.effects(feature.bonuses)}
    if isinstance(feature, Origin):
        facts["Abilities"] = wording.names(feature.abilities)
    if isinstance(feature, Origin | Ability):
        facts["Languages"] = wording.names(feature.languages)
    if isinstance(feature, Ability) and feature.item:
        facts["Kind"] = "An item"
    if isinstance(feature, Background):
        facts["Raises"] = filter(None, [feature.first, listing(feature.second, "or")])
        facts["Occupations"] = feature.occupations
    return _section(feature, wording, facts)
