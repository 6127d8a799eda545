"""Packs and formulas made at random: mostly sound, and sometimes careless."""

ATTRIBUTES = ("Might", "Grace", "Sharp Wits")
SKILLS = ("Lore", "Zero-G")
TABLES = ("One", "Two", "Three")


def formula(random, names, depth=3):
    """Its text, and a plain function that works it out from a value for each name."""
    if depth == 0 or random.random() < 0.25:
        if random.random() < 0.5:
            number = random.randint(0, 12)
            return str(number), lambda values: number
        name = random.choice(names)
        return name, lambda values: values[name]
    (left, one), (right, other) = formula(random, names, depth - 1), formula(random, names, depth - 1)
    shape, work = random.choice(
        [
            ("({} + {})", lambda a, b: a + b),
            ("({} - {})", lambda a, b: a - b),
            ("({} * {})", lambda a, b: a * b),
            ("({} / {})", lambda a, b: a // b if b else 0),
            ("({} + {} * 2 - 1)", lambda a, b: a + b * 2 - 1),
            ("(-{} / 2 + {})", lambda a, b: -a // 2 + b),
            ("min({}, {})", min),
            ("max({}, {})", max),
            ("({} >= {})", lambda a, b: int(a >= b)),
            ("({} != {})", lambda a, b: int(a != b)),
            ("({} < 3 or {} > 5 and 0)", lambda a, b: int(a < 3)),
            ("(not {} and {})", lambda a, b: int(not a and bool(b))),
        ]
    )
    return shape.format(left, right), lambda values: work(one(values), other(values))


def effect(random, *, lifepath, depth=2):
    name, table, amount = random.choice(ATTRIBUTES), random.choice(TABLES), formula(random, ATTRIBUTES, 1)[0]
    plain = [
        *(f"{name} +1", f"{name} -1d4", f"{name} = 2d6", f"Luck +{amount}", "Luck damage 1d6", "Luck heal 2"),
        *(f"{random.choice(SKILLS)} +1", "any skill +1", "credits +1d6*10", "nothing"),
        *(f"{verb} {table}" for verb in ("roll", "choose", "choose 2 from", "do", "shop")),
        *(("promotion", "leave career", "stay on", "join Navy", "age +1") if lifepath else ()),
    ]
    if random.random() < 0.01:
        return random.choice(["die", "roll Fuor", "Might +", "100 times: 100 times: Luck +1"])
    if depth and random.random() < 0.3:
        opening = random.choice([f"if {amount}: ", "2 times: ", f"check {name} 10+: "])
        return opening + effect(random, lifepath=lifepath, depth=depth - 1)
    one, other = random.sample(plain, 2)
    return random.choice([one, one, f"{one} or {other}", "gear: Rope", "write: Why?"])


def pack(random, method):
    is_lifepath = method == "lifepath"

    def effects(most=2):
        return [effect(random, lifepath=is_lifepath) for _ in range(random.randint(0, most))]

    def requires():
        return random.choice([None, None, None, f"{random.choice(ATTRIBUTES)} 11+", "has Rope", "0"])

    def table(name):
        rows = [{"effects": effects(1), "requires": requires(), "cost": random.randint(0, 30)} for _ in range(3)]
        dice = random.choice([None, None, "1d6", "2d6 - mod(Might)", "Might"])
        rolls = zip(rows, ("2 or less", "3-4", "5+"), strict=True)
        rows = [row | {"roll": roll if dice else None, "hidden": random.random() < 0.1} for row, roll in rolls]
        return {"name": name, "dice": dice, "rows": rows, "requires": requires(), "secret": random.random() < 0.2}

    ways = [
        {"dice": "3d6"},
        {"dice": "2d6 + 1", "assign": "in order"},
        {"array": [14, 10, 8]},
        {"fixed": dict.fromkeys(ATTRIBUTES, 9)},
        {"points": 5, "costs": {8: 0, 10: 2, 12: 5}},
    ]
    game = {
        "attributes": list(ATTRIBUTES),
        "scores": random.choice(ways) | {"swaps": random.randint(0, 1)},
        "figures": [{"name": "Luck", "formula": formula(random, ATTRIBUTES, 2)[0], "pool": True}],
        "roll_under": random.random() < 0.2,
        "first": effects(1),
    }
    data = {"game": game, "skills": list(SKILLS), "tables": list(map(table, TABLES)), "steps": effects(3)}
    if not is_lifepath:
        return data
    game |= {hook: effects(1) for hook in ("each_term", "after_term", "on_refusal", "on_leave", "last")}
    game |= {"start_age": random.choice(["choice", "1d6+22", "17"]), "mishaps": [{"effects": effects()}]}
    navy = {"name": "Navy", "application": "Might 9+", "risk": "Grace 6+", "ranks": ["Hand", "Mate"]}
    rover = {"name": "Rover", "requires": requires(), "entry": effects(), "training": effects(3)}
    return data | {"careers": [navy | {"requires": requires(), "entry": effects()}, rover]}
