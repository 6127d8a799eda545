"""The house rules as a form, each with its explanation."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns import time_zones
from campaigns.models import Campaign
from campaigns.pages.editing import EditForm
from campaigns.pages.fields import Cards, LinesField, NameField, TickCards, WholeField
from campaigns.reference.games import overruled
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.words import listing
from rules.schema import problems

WAITS = [
    ("terms", "After each term\nPlayers wait for you after a term at school or in a career. Applications go by."),
    ("pause", "After applications too\nThe most events, and the most waiting. Best with everyone at the table."),
    ("auto", "Never: draw events for me\nAn event comes from the decks at every moment, without you."),
    ("none", "Never: no events\nNobody waits. You can still play an event whenever you like."),
]
DICE = [
    ("server", "The server rolls\nEvery roll is stored as it is made, and nobody can take one back."),
    ("table", "Real dice are welcome\nPlayers may type the faces that they rolled. The journal marks them as typed."),
]
UPKEEP = [
    (
        "players",
        "The players\nThey add what they find and earn, and take from the hold. The journal shows it all.",
    ),
    ("gm", "Only the GM\nPlayers can still remove gear, pay and give."),
]
HEALTH = [
    ("scores", "From scores\n12 + Strength + Agility, which is about 36."),
    ("modifiers", "From modifiers\n12 + their two modifiers, which is about 14."),
]
EXTRAS = [
    ("balance", "What they hold\nSpending SPE can cost a player the extra rolls."),
    ("earned", "All they were ever given\nSpending makes no difference."),
]
STANDS = [
    (5, "Under 5\nA re-roll of 3 or 4 stands until the round is over. A 5 may be rolled again."),
    (6, "Under 6\nEvery low re-roll stands until the round is over."),
]
BONUS = [
    ("mentor", "When the mentor has earned it again\nThe mentor doubles the XP that they had at the start."),
    ("share", "When the protégé's half reaches it\nThat takes twice as long."),
]
COSTS = "spe_costs"
SECTIONS = {
    "": ["name", "time_zone", "methods", "gm_moments", "dice"],
    "Checks and money": ["check_dice", "money", "upkeep"],
    "Lifepath": ["health_from", "untrained_penalty", "skill_cap", "term_years", "max_connections", "connection_gain"],
    "Array": ["training_bonus", "max_weaknesses"],
    "Basic and full": ["statistics", "full_dice", "extras_from", "reroll_stands_below"],
    "Points": [
        "points",
        "starting_spe",
        COSTS,
        "luck_per_game",
        "luck_refills",
        "fractions_per_spe",
        "protege_bonus_at",
    ],
}
RULES_OF = {"Lifepath": {"lifepath"}, "Array": {"array"}, "Basic and full": {"basic", "full"}}
"""The methods for whose sake a section is shown."""


class NewCampaignForm(forms.Form):
    name = NameField(label="Campaign name")
    methods = forms.MultipleChoiceField(
        label="Methods of making characters",
        help_text="With several, a player chooses.",
        choices=lambda: [(name, f"{method.title}\n{method.text}") for name, method in METHODS.items()],
        initial=list(METHODS)[:1],
        widget=TickCards,
        error_messages={"required": "Choose at least one."},
    )
    gm_moments = forms.ChoiceField(
        label="When do players wait for the GM?",
        help_text="At these moments you may deal an event into a life. A change frees those who need no longer wait.",
        choices=WAITS,
        initial=HouseRules().gm_moments,
        widget=Cards,
    )

    @property
    def house_rules(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name in HouseRules.model_fields}

    def clean(self) -> None:
        try:
            problems.read(HouseRules, self.house_rules)
        except problems.InvalidContentError as invalid:
            for problem in invalid.problems:
                self.add_error(str(problem.location[0]) if problem.location else None, problem.sentence)


class HouseRulesForm(EditForm, NewCampaignForm):
    time_zone = forms.ChoiceField(
        help_text="It decides which day an award or a game is entered on.",
        choices=lambda: [
            ("", "That of the GM’s browser"),
            *((each, each.replace("_", " ")) for each in time_zones.names()),
        ],
        required=False,
    )
    dice = forms.ChoiceField(label="Who rolls the dice?", choices=DICE, widget=Cards)
    upkeep = forms.ChoiceField(label="Who adds gear and money in play?", choices=UPKEEP, widget=Cards)
    health_from = forms.ChoiceField(label="Where does Health come from?", choices=HEALTH, widget=Cards)
    check_dice = forms.CharField(
        label="Dice for a check",
        help_text="Rolled and added to the modifiers. 1d20 is the usual; 2d10 or 3d6 makes skill count for more.",
    )
    untrained_penalty = forms.IntegerField(
        help_text="Taken off a check that names a skill which the character lacks. From 0 to 10; usually 4."
    )
    skill_cap = forms.IntegerField(
        help_text="The highest level that a skill can reach. From 1 to 20; usually 6. Lowering it takes nothing away."
    )
    term_years = forms.IntegerField(
        label="Years in a term",
        help_text="A term has one risk, one chance of promotion, and training every two years. From 2 to 8; usually 4.",
    )
    max_connections = forms.IntegerField(
        label="Most connections", help_text="How many bonds a character may have with others. From 0 to 10; usually 2."
    )
    connection_gain = LinesField(
        label="Gain for a connection",
        rows=2,
        help_text="Effects that each of the two gets, one on each line, such as “any skill +1”. Usually none.",
    )
    training_bonus = forms.IntegerField(help_text="What training adds to a skill or a save. From 0 to 6; usually 2.")
    max_weaknesses = forms.IntegerField(
        label="Most weaknesses", help_text="Each buys one more ability. From 0 to 10; usually 3."
    )
    money = NameField(label="Name of the money", help_text="Shown on sheets, and accepted in effects: “crowns +50”.")
    statistics = LinesField(
        rows=6,
        required=True,
        help_text="From 3 to 12 names, one on each line. A character keeps those it was rolled with.",
    )
    full_dice = forms.CharField(label="Dice for a full character", help_text="For each statistic; usually 4d6H3.")
    extras_from = forms.ChoiceField(label="Six SPE bring two extra rolls. Counted how?", choices=EXTRAS, widget=Cards)
    reroll_stands_below = forms.TypedChoiceField(
        label="Which re-rolls stand?", choices=STANDS, coerce=int, widget=Cards
    )
    points = forms.BooleanField(
        label="Keep points",
        help_text="Game nights, XP, SPE, fraction points and protégés. The basic and full methods need them.",
        required=False,
    )
    starting_spe = forms.IntegerField(label="Starting SPE", help_text="What a player gets on joining. From 0 to 100.")
    luck_per_game = forms.IntegerField(
        help_text="The free luck with which new players buy fraction points. From 0 to 100."
    )
    luck_refills = forms.BooleanField(
        label="Luck refills for each game", help_text="Otherwise what is left carries over.", required=False
    )
    fractions_per_spe = forms.IntegerField(
        label="Fraction points for 1 SPE", help_text="From 1 to 100. Left empty, there is no exchange.", required=False
    )
    protege_bonus_at = forms.ChoiceField(label="When does a protégé get the bonus?", choices=BONUS, widget=Cards)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        self.rules = rules = campaign.house_rules
        super().__init__(data, initial={"name": campaign.name, "time_zone": campaign.time_zone, **rules.model_dump()})
        self.costs = {f"cost_of_{name}": method for name, method in METHODS.items() if not method.uses_free_roll}
        for name, method in self.costs.items():
            label, cost = f"SPE for a character: {method.title}", rules.spe_costs.get(method.name, 0)
            self.fields[name] = WholeField(
                label=label, least=method.least_cost, initial=cost, required=method.is_on_by_default
            )
        for name, titles in overruled(campaign).items():
            wins = f"For {listing(titles)}, the pack has its own, and that wins."
            self.fields[name].help_text = f"{wins} {self.fields[name].help_text}".strip()

    @property
    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[field] for name in names for field in (self.costs if name == COSTS else [name])])
            for title, names in SECTIONS.items()
        ]

    @property
    def unused(self) -> set[str]:
        """The titles of the sections that this campaign's game has no use for."""
        off = {title for title, methods in RULES_OF.items() if methods.isdisjoint(self.rules.methods)}
        return off if self.rules.points else off | {"Points"}

    @property
    def house_rules(self) -> dict[str, Any]:
        costs = {method.name: cost for name, method in self.costs.items() if (cost := self.cleaned_data.get(name))}
        return super().house_rules | {COSTS: costs}

    @property
    def changed_rules(self) -> dict[str, Any]:
        changed = {COSTS if name in self.costs else name for name in self.changes}
        return {name: value for name, value in self.house_rules.items() if name in changed}
