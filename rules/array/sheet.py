"""An array character as a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rules.array import figures
from rules.array.attributes import ATTRIBUTES, HIGHEST, LOWEST
from rules.array.hero import Hero, HeroSetting
from rules.array.pools import POOLS, Reserve
from rules.array.questions import picks
from rules.array.questions.roots import text_of
from rules.core.journal import Line
from rules.core.sheets import Entry, Pool, Section, Sheet
from rules.notation.words import signed, slot
from rules.schema.content import Named, offered
from rules.sheet import sums


def numbers(hero: Hero, setting: HeroSetting) -> dict[str, Any]:
    assigned = ATTRIBUTES if hero.attributes else ()
    scores = {slot(name): hero.score(name) for name in assigned}
    return {
        "attributes": scores,
        "modifiers": scores,
        "origin": hero.origin and hero.origin.name,
        "background": hero.background and hero.background.name,
        "complications": list(hero.complications),
        "skills": {name: figures.skill_modifier(hero, name, setting) for name in sorted(hero.skills)},
        "saves": {slot(name): figures.save_modifier(hero, name, setting) for name in assigned},
        "languages": list(hero.spoken),
        "weaknesses": list(_weaknesses(hero)),
        "abilities": list(hero.at_hand),
        "borrowed": [*(each.name for each in hero.borrowed), *hero.borrowed_weaknesses],
        "conditions": [pool.condition for pool in POOLS if pool.condition and not pool.current(hero)],
        **{pool.id: {"current": pool.current(hero), "max": pool.maximum(hero)} if assigned else None for pool in POOLS},
    }


def sheet(hero: Hero, setting: HeroSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
    assigned = ATTRIBUTES if hero.attributes else ()
    skills = tuple(_skill(hero, name, hero.skills[name], setting) for name in sorted(hero.skills))
    others = [each for each in offered(setting.pack.skills) if assigned and each.name not in hero.skills]
    saves, traits = tuple(_save(hero, name, setting) for name in assigned), _traits(hero, setting)
    trade = texts.get("occupation") or (hero.background.name if hero.background else "")
    lists = (
        Section("Trained saves", tuple(Entry(each.name, each.value) for each in saves if each.note)),
        Section("Skills", tuple(Entry(each.name, each.value) for each in skills)),
        *(Section(each.title, tuple(Entry(one.name, one.value) for one in each.entries)) for each in traits),
    )
    return Sheet(
        calling=" · ".join(filter(None, [hero.origin.name if hero.origin else "", trade])),
        facts=tuple(filter(None, [texts.get("pronouns"), texts.get("role")])),
        attributes=tuple(_attribute(hero, name, lines) if assigned else Entry(name, "–") for name in ATTRIBUTES),
        vitals=tuple(Entry(pool.name, _in_short(pool, hero) if assigned else "–") for pool in POOLS),
        pools=tuple(_pool(pool, hero) for pool in POOLS if assigned),
        sections=(*_quotas(hero, setting), *(each for each in lists if each.entries)),
        skills=skills,
        untrained=tuple(_skill(hero, each.name, each.attribute, setting) for each in others),
        saves=saves,
        traits=traits,
        history=(),
        gear_title="Gear",
    )


def _attribute(hero: Hero, name: str, lines: Sequence[Line]) -> Entry:
    parts = [sums.part("From the array", hero.attributes[name])]
    if hero.background and (bonus := hero.background_bonuses.count(name)):
        parts.append(sums.part(hero.background.name, bonus, "background"))
    bounds = f"Kept within {signed(LOWEST)} and {signed(HIGHEST)}"
    score = hero.score(name)
    return Entry(name, signed(score), parts=sums.adding_up([*parts, *sums.gains(lines, name)], score, bounds))


def _weaknesses(hero: Hero) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*hero.weaknesses, *hero.borrowed_weaknesses)))


def _in_short(pool: Reserve, hero: Hero) -> str:
    current, most = pool.current(hero), pool.maximum(hero)
    return str(most) if current == most else f"{current} of {most}"


def _pool(pool: Reserve, hero: Hero) -> Pool:
    current = pool.current(hero)
    parts = tuple(sums.part(name, amount) for name, amount in pool.parts(hero).items() if amount)
    return Pool(pool.id, pool.name, current, pool.maximum(hero), "" if current else pool.in_words, parts)


def _quotas(hero: Hero, setting: HeroSetting) -> list[Section]:
    if hero.status != "draft" or not hero.attributes:
        return []
    steps = (picks.Skills(), picks.Languages(), picks.Abilities())
    entries = (Entry(each.label, f"{len(each.held(hero))} of {each.bounds(hero, setting).most}") for each in steps)
    return [Section("Picks", tuple(entries))]


def _skill(hero: Hero, name: str, attribute: str, setting: HeroSetting) -> Entry:
    score, training = hero.score(attribute), figures.training(hero, name, setting).amount
    parts = (
        Entry(attribute, signed(score)),
        Entry("Trained" if name in hero.skills else "Untrained", signed(training)),
    )
    return Entry(name, signed(score + training), attribute, parts, score + training)


def _save(hero: Hero, attribute: str, setting: HeroSetting) -> Entry:
    bonus, is_trained = figures.save_modifier(hero, attribute, setting), attribute in hero.saves
    training = [Entry("Trained", signed(setting.rules.training_bonus))] if is_trained else []
    parts = (Entry(attribute, signed(hero.score(attribute))), *training)
    return Entry(f"{attribute} save", signed(bonus), "trained" if is_trained else "", parts, bonus)


def _traits(hero: Hero, setting: HeroSetting) -> tuple[Section, ...]:
    pack, own = setting.pack, hero.own
    marks = {name: "item" for name in own if own[name].item} | {n: "borrowed" for n in hero.at_hand if n not in own}

    def entries(things: tuple[Named, ...], names: Iterable[str], marks: Mapping[str, str]) -> tuple[Entry, ...]:
        return tuple(
            Entry(name, marks.get(name, ""), text_of(things, name) or hero.carried.get(name, "")) for name in names
        )

    origin = entries(pack.origins, [hero.origin.name] if hero.origin else [], {})
    background = entries(pack.backgrounds, [hero.background.name] if hero.background else [], {})
    borrowed = dict.fromkeys(hero.borrowed_weaknesses, "borrowed")
    sections = (
        Section("Abilities", entries(pack.abilities, hero.at_hand, marks)),
        Section("Weaknesses", entries(pack.weaknesses, _weaknesses(hero), borrowed)),
        Section("Complications", entries(pack.complications, hero.complications, {})),
        Section("Languages", entries(pack.languages, hero.spoken, {})),
        Section("Origin and background", origin + background),
    )
    return tuple(each for each in sections if each.entries)
