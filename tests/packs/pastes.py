"""Pastes as people have them. Each has its list, what it should be read as, and the lines that should be left over."""


def named(*names):
    return [{"name": name} for name in names]


def check(attribute, difficulty):
    return {"attribute": attribute.split(" or "), "difficulty": difficulty}


def ware(name, cost, **more):
    return {"name": name, "cost": cost, "effects": [f"gear: {name}"]} | more


def rolled(*pairs):
    return [{"roll": roll, "name": name} for roll, name in pairs]


LISTED = {"on_sheet": True}
KNOTS = [{"name": "Knots", "text": "Bends and hitches"}, {"name": "Eel lore", "text": "Where they lie"}]
SLIPS = [
    {"text": "Your mule sits down on the toll bridge at noon, and the whole market is made to wait behind it."},
    {"text": "A customs officer opens the one crate that you were paid not to ask about.", "effects": ["Wits -1"]},
]
RANKS = [{"name": "Boy"}, {"name": "Lead driver", "effects": ["Leadership 1"]}, {"name": "Wagon master"}]
WEATHER = {"name": "Weather", "dice": "1d6", "rows": rolled(("1-3", "Drizzle"), ("4-5", "Fog"), ("6", "Hail"))} | LISTED
MOOD = {"name": "Mood", "dice": "1d6", "rows": rolled(("1-3", "Sullen"), ("4-5", "Wary"), ("6", "Merry"))} | LISTED
CARTER = {
    "name": "Carter",
    "text": "You move what others cannot carry.",
    "application": check("Strength", 8),
    "entry": ["Driving 0", "Survival 0"],
    "assignments": [
        {
            "name": "Long haul",
            "risk": check("Agility", 7),
            "promotion": check("Wits", 12),
            "training": ["Driving +1", "Strength +1"],
        },
        {
            "name": "Town rounds",
            "risk": check("Wits", 5),
            "promotion": check("Charisma", 11),
            "training": ["Streetwise +1", "Trade +1"],
        },
    ],
    "ranks": RANKS,
    "mishaps": [{"text": "The axle breaks.", "effects": ["Agility -1"]}, {"text": "The load is stolen."}],
}

LISTS = {
    "a die table": (
        "skills",
        "1d6 Skill\n1–2 Knots\n3 - 5 Eel lore\n6 Punting",
        named("Knots", "Eel lore", "Punting"),
        [],
    ),
    "a Markdown table": (
        "skills",
        "## Skills\n\n| Name | What it covers |\n|:--|--:|\n"
        "| *Knots* | Bends and hitches |\n| `Eel lore` | Where they lie |",
        KNOTS,
        [],
    ),
    "a table with no outer bars": (
        "skills",
        "Craft | Good for\n--- | ---\nKnots | Bends and hitches\nEel lore | Where they lie\n\nThat is all so far.",
        KNOTS,
        [6],
    ),
    "a BBCode list on one line": (
        "skills",
        "[LIST=1][*][B]Knots[/B] – Bends and hitches[*][color=red][b]Eel lore:[/b][/color] Where they lie[/LIST]",
        KNOTS,
        [],
    ),
    "a BBCode table": (
        "skills",
        "[table]\n[tr]\n[th]Skill[/th]\n[th]Notes[/th]\n[/tr]\n[tr][td]Knots[/td][td]Bends and hitches[/td][/tr]\n"
        "[tr]\n[td]Eel lore[/td]\n[td]Where they lie[/td]\n[/tr]\n[/table]",
        KNOTS,
        [],
    ),
    "bold names with no colon": ("skills", "**Knots** Bends and hitches\n__Eel lore.__ Where they lie", KNOTS, []),
    "headings with their text": ("skills", "### Knots\nBends and hitches\n\n### Eel lore\n\nWhere they lie", KNOTS, []),
    "a word processor's bullets": (
        "skills",
        "•\tKnots — Bends and hitches\n•\tEel\u00a0lore — Where they lie",
        KNOTS,
        [],
    ),
    "columns of spaces": (
        "skills",
        "Skill      Description\nKnots      Bends and hitches\nEel lore   Where they lie",
        KNOTS,
        [],
    ),
    "columns in another order": (
        "skills",
        "Attribute\tDescription\tSkill\nAgi\tBends and hitches\tKnots\nWits\tWhere they lie\tEel lore",
        [KNOTS[0] | {"attribute": "Agi"}, KNOTS[1] | {"attribute": "Wits"}],
        [],
    ),
    "attributes in brackets": (
        "skills",
        "- **Knots** (Agility): Bends and hitches\n- Eel lore (Wits): Where they lie",
        [KNOTS[0] | {"attribute": "Agility"}, KNOTS[1] | {"attribute": "Wits"}],
        [],
    ),
    "one list in two columns": (
        "skills",
        "d4\tSkill\td4\tSkill\n1\tKnots\t3\tPunting\n2\tEel lore\t4\tWeaving",
        named("Knots", "Eel lore", "Punting", "Weaving"),
        [],
    ),
    "two columns from a PDF": (
        "skills",
        "1 Knots 3 Punting\n2 Eel lore 4 Weaving",
        named("Knots", "Eel lore", "Punting", "Weaving"),
        [],
    ),
    "names in a line": ("skills", "Skills: Knots, Eel lore, and Punting.", named("Knots", "Eel lore", "Punting"), []),
    "chatter round a list": (
        "skills",
        "Hi all, here is my list:\n\n* Knots\n* Eel lore\n* ~~Punting~~\n\nThanks",
        named("Knots", "Eel lore"),
        [1, 5, 7],
    ),
    "a number that is a name": (
        "events",
        "1984\n40 thieves\n7 brides",
        [{"title": "1984"}, {"title": "40 thieves"}, {"title": "7 brides"}],
        [],
    ),
    "a number after a dash": (
        "events",
        "1 - 2 geese\n2 - 6 soldiers\n3 - A bishop",
        [{"title": "2 geese"}, {"title": "6 soldiers"}, {"title": "A bishop"}],
        [],
    ),
    "a spreadsheet with a cell of two lines": (
        "events",
        'Roll\tEvent\tDescription\tEffect\n1\tToll\t"He says ""pay"".\nYou pay."\tcredits −50\n2\t“Free” ale\t\t—\n',
        [{"title": "Toll", "text": 'He says "pay". You pay.', "effects": ["credits -50"]}, {"title": "“Free” ale"}],
        [],
    ),
    "an event too long for a title": (
        "events",
        "1. The ford is up. You wait nine days on the bank with a pedlar, who teaches you to cheat at cards and then\n"
        "proves it. Gain Deception 1.",
        [
            {
                "title": "The ford is up",
                "text": "The ford is up. You wait nine days on the bank with a pedlar, who teaches you "
                "to cheat at cards and then proves it.",
                "effects": ["Deception 1"],
            }
        ],
        [],
    ),
    "stars that multiply": (
        "events",
        "Windfall | A will is read | credits +1d6*100, credits +2d6*10",
        [{"title": "Windfall", "text": "A will is read", "effects": ["credits +1d6*100", "credits +2d6*10"]}],
        [],
    ),
    "an effect on its own line": (
        "events",
        "**Toll**\nThe bridge has a new owner.\nEffect: credits -50\n\n**Ale**\nThe inn has a new brewer.",
        [
            {"title": "Toll", "text": "The bridge has a new owner.", "effects": ["credits -50"]},
            {"title": "Ale", "text": "The inn has a new brewer."},
        ],
        [],
    ),
    "choices under an event": (
        "events",
        "- Toll\n    - Pay\n    - Swim\n- Ale",
        [{"title": "Toll"}, {"title": "Ale"}],
        [2, 3],
    ),
    "a PDF with a broken word and a page number": (
        "careers/0/mishaps",
        "MISHAPS\n1D Mishap\n1 Your mule sits down on the toll bridge at noon, and the whole mar-\n"
        "ket is made to wait behind it.\n"
        "47\n2 A customs ofﬁcer opens the one crate that you were paid not to ask\nabout. (Wits –1)",
        SLIPS,
        [5],
    ),
    "wrapped lines with no numbers": (
        "careers/0/mishaps",
        "Your mule sits down on the toll bridge at noon, and the\nwhole market is made to wait behind it.\n"
        "A customs officer opens the one crate that you were paid\nnot to ask about. Lose 1 Wits.",
        SLIPS,
        [],
    ),
    "rolls on lines of their own": (
        "careers/0/mishaps",
        f"1\n{SLIPS[0]['text']}\n2\n{SLIPS[1]['text']} [Wits −1]",
        SLIPS,
        [],
    ),
    "a wrap before a capital or a number": (
        "careers/0/mishaps",
        "1) You are sued for the price of a fence by Alderman\nPike. He wins.\n"
        "2) The magistrate does not like your hat, and gives you\n"
        "3 years to think about it.\n3) You oversleep.\nHope that helps!",
        [
            {"text": "You are sued for the price of a fence by Alderman Pike. He wins."},
            {"text": "The magistrate does not like your hat, and gives you 3 years to think about it."},
            {"text": "You oversleep."},
        ],
        [6],
    ),
    "brackets that are not effects": (
        "careers/0/mishaps",
        "1. You are hurt (see page 12)\n2. You are ill. (Endurance -1)\n3. You make a foe. (enemy: Pike, an alderman)",
        [
            {"text": "You are hurt (see page 12)"},
            {"text": "You are ill. (Endurance -1)"},
            {"text": "You make a foe.", "effects": ["enemy: Pike, an alderman"]},
        ],
        [2],
    ),
    "ranks in a grid": (
        "careers/0/ranks",
        "Rank\tTitle\tSkill or bonus\n0\tBoy\t—\n1\tLead driver\tLeadership‑1\n2\tWagon master",
        RANKS,
        [],
    ),
    "ranks from a PDF": ("careers/0/ranks", "0 Boy\n1 Lead driver Leadership 1\n2 Wagon master", RANKS, []),
    "ranks by their numbers": (
        "careers/0/ranks",
        "Rank 0: Boy\nRank 1: Lead driver (Leadership)\nRank 2: Wagon master",
        RANKS,
        [],
    ),
    "assignments alone": (
        "careers/0/assignments",
        "Long haul – Survival Agi 7+, Advancement Wits 12+ – Driving, +1 STR\n"
        "Town rounds | Wits 5+ | Charisma 11+ | Streetwise; Trade",
        CARTER["assignments"],
        [],
    ),
}

TABLES = {
    "dice in the title": ("Weather (1d6)\n1-3 Drizzle\n4–5 Fog\n6 Hail", [WEATHER], []),
    "dice in the header": ("d6 Weather\n1—3: Drizzle\n4, 5: Fog\n6: Hail", [WEATHER], []),
    "dice in a line of their own": ("WEATHER\nRoll 1D.\n1 to 3. Drizzle\n4 to 5. Fog\n6. Hail", [WEATHER], []),
    "dice that are not named": ("[b]Weather[/b]\n1-3 Drizzle\n4-5 Fog\n6 Hail\n\nEnjoy!", [WEATHER], [6]),
    "one under another": (
        "# Weather\n| d6 | Result |\n|---|---|\n| 1-3 | Drizzle |\n| 4-5 | Fog |\n| 6 | Hail |\n\n"
        "Mood\n====\n| d6 | Result |\n|---|---|\n| 1-3 | Sullen |\n| 4-5 | Wary |\n| 6 | Merry |",
        [WEATHER, MOOD],
        [],
    ),
    "side by side with one die": (
        "1d6\tWeather\tMood\n1-3\tDrizzle\tSullen\n4-5\tFog\tWary\n6\tHail\tMerry",
        [WEATHER, MOOD],
        [],
    ),
    "side by side with a die each": (
        "d6\tWeather\t\t2d6\tToll\n1-3\tDrizzle\t\t2-4\tNone\n4-5\tFog\t\t5-6\tA penny\n"
        "6\tHail\t\t7\tA hen\n\t\t\t8+\tThe cart",
        [
            WEATHER,
            {
                "name": "Toll",
                "dice": "2d6",
                "rows": rolled(("2-4", "None"), ("5-6", "A penny"), ("7", "A hen"), ("8+", "The cart")),
            }
            | LISTED,
        ],
        [],
    ),
    "side by side from a PDF": (
        "d6 Weather d6 Mood\n1-3 Drizzle 1-3 Sullen\n4-5 Fog 4-5 Wary\n6 Hail 6 Merry",
        [WEATHER, MOOD],
        [],
    ),
    "open ends and a formula": (
        "**Old age (2d6 − terms)**\n\n0 or less\tYour knees know it. (Strength −1 or Agility −1)\n1+\tYou feel fine.",
        [
            {
                "name": "Old age",
                "dice": "2d6 - terms",
                "rows": [
                    {"roll": "0 or less", "text": "Your knees know it.", "effects": ["Strength -1 or Agility -1"]},
                    {"roll": "1+", "text": "You feel fine."},
                ],
            }
        ],
        [],
    ),
    "percentile dice": (
        "d% Find\n01–60 Mud\n61–99 A boot\n00 A crown",
        [
            {"name": "Find", "dice": "1d100", "rows": rolled(("1-60", "Mud"), ("61-99", "A boot"), ("100", "A crown"))}
            | LISTED
        ],
        [],
    ),
    "skills to be gained": (
        "Road skills\n1. Driving\n2. +1 Strength\n3. Melee/Firearms\n4. Trade-1",
        [
            {
                "name": "Road skills",
                "rows": [
                    {"effects": [each]} for each in ("Driving +1", "Strength +1", "Melee +1 or Firearms +1", "Trade 1")
                ],
            }
        ],
        [],
    ),
    "names that are also skills": (
        "Father’s work\n- Pilot\n- Smith",
        [{"name": "Father’s work", "rows": named("Pilot", "Smith")} | LISTED],
        [],
    ),
    "a shop": (
        "Chandler\nItem\tCost\tWeight\nRope\t1,200 cr\t3\nLamp\t40\t—\nTent\t5 gp\t9",
        [
            {
                "name": "Chandler",
                "rows": [
                    ware("Rope", 1200, text="Weight: 3"),
                    ware("Lamp", 40),
                    {"name": "Tent", "text": "Weight: 9"},
                ],
            }
            | LISTED
        ],
        [5],
    ),
    "a column of effects": (
        "Omens\nRoll\tOmen\tEffect\n1\tCrows\tWits -1\n2\tA hare\tCr500",
        [
            {
                "name": "Omens",
                "rows": [{"name": "Crows", "effects": ["Wits -1"]}, {"name": "A hare", "effects": ["credits +500"]}],
            }
            | LISTED
        ],
        [],
    ),
    "prices at the ends of lines": (
        "Arms\n• Awl (light, d6) 10p\n• Billhook: needs both hands (20p)\n\n"
        "Stall\nBedroll ........ 10p\nTwine, roll 1,000p\nTent, 80p",
        [
            {"name": "Arms", "rows": [ware("Awl (light, d6)", 10), ware("Billhook", 20, text="needs both hands")]},
            {"name": "Stall", "rows": [ware("Bedroll", 10), ware("Twine, roll", 1000), ware("Tent", 80)]},
        ],
        [],
    ),
    "numbers that are not prices": (
        "Finds\n- Rope 50 ft\n- Pole 10 ft\n\nPurse (d2)\n1 Only 5 gp\n2 Fully 9 gp",
        [
            {"name": "Finds", "rows": named("Rope 50 ft", "Pole 10 ft")} | LISTED,
            {"name": "Purse", "dice": "1d2", "rows": rolled(("1", "Only 5 gp"), ("2", "Fully 9 gp"))} | LISTED,
        ],
        [],
    ),
    "names in a line, under a table": (
        "Weather (d6)\n1-3 Drizzle\n4-5 Fog\n6 Hail\n\nNames\nAda, Basil, and Clove",
        [WEATHER, {"name": "Names", "rows": named("Ada", "Basil", "Clove")} | LISTED],
        [],
    ),
    "columns of gear": (
        "| d2 | Trade | Item A | Item B |\n|--|--|--|--|\n| 1 | Cooper | Adze (light, d6) | Hoop, Keg |\n"
        "| 2 | Seer | — | Spell: Glow |",
        [
            {
                "name": "Trade",
                "dice": "1d2",
                "rows": [
                    {"roll": "1", "name": "Cooper", "effects": ["gear: Adze (light, d6)", "gear: Hoop", "gear: Keg"]},
                    {"roll": "2", "name": "Seer", "effects": ["gear: Spell: Glow"]},
                ],
            }
            | LISTED
        ],
        [],
    ),
    "looked up by two numbers": (
        "Wits\tCredits\tTrade\n1\t1\tCooper\n1\t2-3\tSeer\n2\t1-2\tCarter\n2\t3\tClerk",
        [
            {
                "name": "Trade",
                "dice": "Wits * 10 + credits",
                "rows": rolled(("11", "Cooper"), ("12-20", "Seer"), ("21-22", "Carter"), ("23", "Clerk")),
            }
            | LISTED
        ],
        [],
    ),
    "a column for each of two dice": (
        "d2\td2\tTrade\n1\t1\tCooper\n1\t2\tSeer\n2\t1\tCarter\n2\t2\tClerk",
        [
            {
                "name": "Trade",
                "dice": "1d2 * 10 + 1d2",
                "rows": rolled(("11", "Cooper"), ("12-20", "Seer"), ("21", "Carter"), ("22", "Clerk")),
            }
            | LISTED
        ],
        [],
    ),
    "rolls that fit no dice": ("Luck\n6 or less Bad\n7-9 Fair\n10+ Good", [], [2, 3, 4]),
}

CAREERS = {
    "a forum post": (
        """Here is the one I promised.

[center][size=6][b]CARTER[/b][/size][/center]
[quote]You move what others cannot carry.[/quote]
[b]Qualification[/b]: STR 8+
[b]Basic Training:[/b]Driving–0, Survival–0
[u]Assignments[/u]
[list]
[*][b]Long haul[/b] (Survival: Agility 7+; Advancement: Wits 12+): Driving, Strength +1
[*][b]Town rounds[/b] [Survival Wits 5+ / Promotion Charisma 11+] - Streetwise, Trade
[/list]
[b]Ranks:[/b] Boy → Lead driver (Leadership-1) → Wagon master
[b]Mishaps:[/b]
[list=1]
[*]The axle breaks. (−1 Agility)
[*]The load is stolen.
[/list]
Comments welcome!""",
        [1, 18],
    ),
    "Markdown with headings": (
        """# Carter
> You move what others cannot carry.

- **Application:** Strength 8+
- **Entry skills:** Driving, Survival

## Assignments
### Long haul
- Survival: Agility 7+
- Promotion: Wits 12+
- Skills: Driving, +1 Strength

### Town rounds
**Survival:** Wits 5+ | **Promotion:** Charisma 11+

**Training:** Streetwise, Trade

## Ranks
0. Boy
1. Lead driver: Leadership 1
2. Wagon master

## Mishaps (d2)
1. The axle breaks. *Agility -1*
2. The load is stolen.

## Mustering out
1. A mule
2. A whip""",
        [27, 28, 29],
    ),
    "Markdown with grids": (
        """## Career: Carter
You move what others cannot carry.

**Enlistment** Strength 8+. DM -1 for each earlier career.
**Basic training** Driving and Survival at level 0

| Assignment | Survival | Advancement |
|---|---|---|
| Long haul | Agility 7+ | Wits 12+ |
| Town rounds | Wits 5+ | Charisma 11+ |

| 1D | Long haul | Town rounds | Officers only |
|---|---|---|---|
| 1 | Driving | Streetwise | Tactics |
| 2 | STR +1 | Trade | Law |

| Rank | Title | Benefit |
|---|---|---|
| 0 | Boy | |
| 1 | Lead driver | Leadership 1 |
| 2 | Wagon master | – |

| d2 | Mishap | Effect |
|---|---|---|
| 1 | The axle breaks. | Agility -1 |
| 2 | The load is stolen. | |""",
        [4, 14, 15],
    ),
    "a spreadsheet": (
        "Career\tCarter\t\nDescription\tYou move what others cannot carry.\t\nApplication\tStrength 8\t\n"
        "Basic training\tDriving 0\tSurvival 0\n\t\t\n\tLong haul\tTown rounds\nSurvival\tAgility 7+\tWits 5+\n"
        "Promotion\tWits 12+\tCharisma 11+\nSkills\tDriving, Strength +1\tStreetwise, Trade\n\t\t\n"
        "Ranks\tBoy\tLead driver [Leadership 1]\tWagon master\n\t\t\nMishaps\t\t\n1\tThe axle breaks.\tAgility -1\n"
        "2\tThe load is stolen.\t",
        [],
    ),
    "a page of a PDF": (
        """CARTER
You move what others cannot
carry.
Qualification: Strength 8+
Basic training: Driving-0,
Survival-0
ASSIGNMENTS
Long haul: Survival Agility 7+, Advancement Wits
12+. Skills: Driving, +1 Strength
Town rounds: Survival Wits 5+, Advancement
Charisma 11+. Skills: Streetwise, Trade
RANKS
0 Boy
1 Lead driver Leadership 1
2 Wagon master
MISHAPS
1 The axle breaks.
(Agility –1)
2 The load is
stolen.
Page 31""",
        [21],
    ),
    "plain notes with no heading for the assignments": (
        """Carter
You move what others cannot carry.
Entry: Strength 8+
Starting skills: Driving 0; Survival 0

Long haul
Risk: Agility 7+
Promotion: Wits 12+
Training: Driving, Strength +1

Town rounds
Risk: Wits 5+
Promotion: Charisma 11+
Training: Streetwise, Trade

Ranks: 0 Boy, 1 Lead driver (Leadership 1), 2 Wagon master
Mishaps: 1. The axle breaks. (Agility -1) 2. The load is stolen.
Pension: ask me""",
        [18],
    ),
    "nested bullets and a section of skills": (
        """**Carter** — You move what others cannot carry.

Application (Strength 8+)
Basic training:
* Driving-0
* Survival-0

Specialisations:
* Long haul
  * Survival: Agility 7+
  * Promotion: Wits 12+
* Town rounds
  * Survival: Wits 5+
  * Promotion: Charisma 11+

Skills
* Long haul: Driving, Strength +1
* Town rounds: Streetwise, Trade

Ranks
* Boy
* Lead driver – Leadership-1
* Wagon master

Mishaps
The axle breaks. (Agility -1)
The load is stolen.

Tell me what you think.""",
        [29],
    ),
}

EVERY = (
    LISTS
    | {name: ("tables", *case) for name, case in TABLES.items()}
    | {name: ("careers", text, [CARTER], left_over) for name, (text, left_over) in CAREERS.items()}
)
