"""Turns the running totals into a report."""

from packs.simulator import findings
from packs.simulator.census import Census
from packs.simulator.coverage import Coverage
from packs.simulator.report import DeathFigures, PlayerName, Report, Stuck
from packs.simulator.totals import mean
from rules.core.turn import AnySetting
from rules.schema.content import offered


def report(census: Census, setting: AnySetting, *, lives: int, seed: int, player: PlayerName) -> Report:
    pack, paths = setting.pack, census.paths
    has_events = pack.has_years and setting.rules.gm_moments != "none"
    coverage = Coverage(census, setting, has_events=has_events)
    careers = [
        paths.places[career.name].as_career(career.name, offered(career.assignments))
        for career in offered(getattr(pack, "careers", ()))
    ]
    refusals = paths.lives_by_refusals
    spreads = (tally.figures(kind, name) for (kind, name), tally in census.spreads.items())
    return Report(
        pack=pack.name,
        method=setting.method.name,
        lives=lives,
        seed=seed,
        player=player,
        has_events=has_events,
        skill_levels=mean(census.skill_levels, census.finished),
        years_refused=mean(sum(each.refusals for each in paths.ages.values()), census.finished),
        lives_by_years_refused=[refusals[years] for years in range(max(refusals, default=-1) + 1)],
        attribute_names=list(setting.game.main),
        ages=[paths.ages[age].figures(age) for age in sorted(paths.ages)],
        careers=careers,
        schools=[paths.places[each.name].as_school(each.name) for each in offered(getattr(pack, "schools", ()))],
        outliers=findings.outliers(careers),
        untrained_skills=findings.untrained_skills(pack) if setting.vocabulary.skill_levels else [],
        unseen_events=findings.unseen_events(pack, paths.events) if has_events else [],
        finished=census.finished,
        deaths=[
            DeathFigures(source=source, cause=cause, lives=many)
            for (source, cause), many in census.deaths.most_common()
        ],
        stuck=[Stuck(step=step, why=why, lives=many) for (step, why), many in census.stuck.most_common()],
        cut_short=dict(sorted(census.cut_short.items())),
        spreads=[spread for spread in spreads if spread.kind != "money" or spread.most],
        groups=coverage.groups(),
        unreachable=coverage.unreachable(),
        unseen=coverage.unseen(),
    )
