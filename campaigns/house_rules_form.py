"""The house rules as a form, each with its explanation."""

from typing import Any

from django import forms

from campaigns.fields import Cards, NameField, TickCards
from rules import problems
from rules.house_rules import HouseRules
from rules.methods import METHODS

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
HEALTH = [
    ("scores", "From scores\n12 + Strength + Agility, which is about 36."),
    ("modifiers", "From modifiers\n12 + their two modifiers, which is about 14."),
]


class NewCampaignForm(forms.Form):
    name = NameField(label="Campaign name")
    methods = forms.MultipleChoiceField(
        label="Which game does it play?",
        choices=[(name, f"{method.title}\n{method.text}") for name, method in METHODS.items()],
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


class HouseRulesForm(NewCampaignForm):
    dice = forms.ChoiceField(label="Who rolls the dice?", choices=DICE, widget=Cards)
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
    training_bonus = forms.IntegerField(
        help_text="What training adds to a skill or a save, in the array game. From 0 to 6; usually 2."
    )
    max_weaknesses = forms.IntegerField(
        label="Most weaknesses", help_text="Each buys one more ability, in the array game. From 0 to 10; usually 3."
    )
    money = NameField(label="Name of the money", help_text="Shown on sheets, and accepted in effects: “crowns +50”.")
