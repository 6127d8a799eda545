MEANINGS = {
    "Strength": "Lift, climb and hit hard.",
    "Constitution": "Endure. Adds to hit points.",
    "Dexterity": "Aim, fly and sneak.",
    "Intelligence": "Reason and recall. Adds skills and languages.",
    "Wisdom": "Notice, and keep your head. Adds to focus points.",
    "Charisma": "Charm, bargain and take the lead.",
}
ATTRIBUTES = tuple(MEANINGS)
ARRAY = (2, 1, 1, 1, 0, 0)
LOWEST, HIGHEST = -5, 10


def within_bounds(score: int) -> int:
    return min(max(score, LOWEST), HIGHEST)
