"""What NPCs are made of. They name no place or faction, so that they fit a GM's own setting."""

GIVEN_NAMES = """
    Abeni Adair Amaru Anouk Arlo Bashir Bexley Cassim Corin Dagny Devika Eero Eluned Emeka Farrow Fenna Gethin Hale
    Hisako Idris Ilka Imre Jory Juno Kasimir Keahi Lio Lucasta Maelis Marit Merrin Nadim Nkechi Noor Oriel Osric Paz
    Perrin Quill Rasa Remy Sefa Senna Sorrel Tamsin Teodor Tova Ulla Vashti Vesper Wyn Xiadani Yara Yusra Zev Zofia
""".split()  # noqa: SIM905
FAMILY_NAMES = """
    Abara Achterberg Baptiste Bellwether Calloway Castellan Dacosta Drummond Eskola Falk Ferreira Galloway Greaves
    Haddad Hollis Ibarra Ishikawa Jessop Kallio Kestrel Larkin Lozano Mbeki Merriweather Nakoa Novak Okonkwo Orlov
    Pereira Pryce Quarrie Rahimi Rook Saarinen Sandoval Strand Tanaka Thackeray Umber Valcourt Varga Wexford Whitlock
    Xiang Yardley Yilmaz Zabala Zeller
""".split()  # noqa: SIM905
PRONOUNS = ("she/her", "he/him", "she/her", "he/him", "they/them")

CLASSES = {
    "Strength": "Fighter",
    "Intelligence": "Magic-user",
    "Wisdom": "Cleric",
    "Dexterity": "Thief",
    "Constitution": "Ranger",
    "Charisma": "Bard",
}
ANY_CLASS = "Adventurer"
UNDECIDED = "For the GM to decide"

REASONS = (
    "An aunt insisted, every morning for six years.",
    "It was that or go hungry.",
    "Learned it to impress someone, who never noticed.",
    "The family business, from the age of nine.",
    "Out of a manual with the last chapter missing.",
    "A lodger paid the rent in lessons.",
    "Lost a bet, and had to keep it up for a year.",
    "Nobody else at home would do it.",
    "A punishment that turned into a hobby.",
    "By watching, and then by getting it wrong.",
    "An older cousin needed an accomplice.",
    "There was nothing else to do in winter.",
)

BUILD = (
    "Tall, and stoops under doorways that are high enough.",
    "Short, broad and hard to get past.",
    "Thin as a rake, and always eating.",
    "Heavy, and very light on the feet.",
    "Weathered well beyond their years.",
    "Neat and forgettable, on purpose.",
    "All elbows, with a mane of grey that came early.",
    "Round-faced, with eyes that miss nothing.",
)
MARK = (
    "Wears a good coat that was cut for someone else.",
    "Two fingers are missing, and the story changes.",
    "Smells faintly of cloves.",
    "Has a burn across one wrist, kept under a ribbon.",
    "Carries a key on a string, to a door long gone.",
    "The boots are always polished, whatever else is not.",
    "Has a tattoo with a spelling mistake in it.",
    "Speaks in a whisper, since an accident.",
)
TEMPER = (
    "Cheerful in a crisis, and unbearable at breakfast.",
    "Slow to promise, and has never broken one.",
    "Agrees with everyone, then does as planned.",
    "Generous with anything but the truth.",
    "Expects the worst, and packs for it.",
    "Cannot leave a question or a locked box alone.",
    "Keeps count of every favour, in both directions.",
    "Shy until the subject is work.",
)
HABIT = (
    "Hums when lying.",
    "Always sits facing the door.",
    "Repeats your last three words before answering.",
    "Mends things without asking whose they are.",
    "Calls everybody “captain”.",
    "Writes it all down in a very small book.",
    "Never finishes a drink.",
    "Apologises to furniture.",
)

# For each field of free text, one phrase from each part.
TEXTS: dict[str, tuple[tuple[str, ...], ...]] = {
    "homeworld": (
        ("Anvil", "Bitter", "Cinder", "Far", "Gannet", "Low", "New", "Salt", "Tallow", "Winter"),
        ("Anchorage", "Basin", "Crossing", "Drift", "Harbour", "Hollow", "Ring", "Shelf", "Sound", "Station"),
    ),
    "family": (
        (
            "Raised by a grandmother who ran the ferry.",
            "The fifth of seven, in two rooms over a workshop.",
            "The only child of two quarrelling surveyors.",
            "A foundling, brought up by the whole night shift.",
            "Born to a good name and an empty house.",
            "Raised by a father who was always about to be rich.",
            "From three generations of customs clerks.",
            "Passed between uncles, a season with each.",
        ),
        (
            "One sister still writes.",
            "They think the work is respectable.",
            "There is a debt that nobody mentions.",
            "Money goes home every month, and no letter.",
            "They parted on a quarrel about a clock.",
            "A place is still laid at the table.",
        ),
    ),
    "childhood": (
        (
            "Knew every roof and duct in the district.",
            "Spent a year in bed, and read the whole shelf twice.",
            "Sold maps to newcomers, some of them accurate.",
            "Was the one sent to explain things to the neighbours.",
            "Kept a forbidden animal for three years.",
            "Took things apart, and was punished for the leftover screws.",
            "Watched the ships leave, and kept a list.",
            "Was praised for being quiet, and heard a great deal.",
        ),
    ),
    "adolescence": (
        (
            "Ran away twice, and was missed once.",
            "Won a scholarship, and gave it to a friend.",
            "Fell in with a band that never played.",
            "Took the blame for a fire, and knows who set it.",
            "Kept the household going after a funeral.",
            "Loved someone whose family moved away overnight.",
            "Led a strike at school, and lost.",
            "Saved for a ticket out, one coin at a time.",
        ),
    ),
    "appearance": (BUILD, MARK),
    "personality": (TEMPER, HABIT),
    "description": (BUILD, MARK, TEMPER),
}
