"""The games that a campaign's packs have written."""

from campaigns.models import Campaign
from rules.methods import METHODS
from rules.schema.game import HOUSE_RULES, Game, in_force

WINS_OVER = {**{key: key for key in HOUSE_RULES}, "attributes": "statistics", "figures": "health_from"}


def games_of(campaign: Campaign) -> dict[str, Game]:
    """By method. The rows are read here because `packs` imports this package, and only their `game` is needed."""
    written = dict(campaign.packs.filter(is_current=True).values_list("method", "content__game"))
    games = {}
    for name, method in METHODS.items():
        if keys := written.get(method.pack_owner.name):
            kind = method.state_type.game_type
            games[name] = in_force(kind, kind.model_validate(keys).kept(), campaign.house_rules)
    return games


def overruled(campaign: Campaign) -> dict[str, list[str]]:
    """For each house rule, the titles of the methods whose pack has a value that wins over it."""
    titles: dict[str, list[str]] = {}
    for name, game in games_of(campaign).items():
        follows = game.from_house_rules(campaign.house_rules)
        for key in game.written & follows.keys() if name in campaign.house_rules.allowed_methods else ():
            titles.setdefault(WINS_OVER[key], []).append(METHODS[name].title)
    return titles
