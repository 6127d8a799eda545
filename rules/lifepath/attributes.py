MAIN = {
    "Strength": "Lift, haul, endure. Adds to Health.",
    "Agility": "Dodge, aim, sneak. Adds to Health.",
    "Wits": "Notice, reason, keep your nerve.",
    "Charisma": "Charm, bargain and take the lead.",
}
UPBRINGING = {
    "Education": "What you were taught. Opens schools and learned careers.",
    "Social Standing": "Whose child you are. Opens doors, and cannot be trained.",
}
ATTRIBUTES = (*MAIN, *UPBRINGING)

FOCUS_YEARS = {"Strength": 2, "Agility": 2, "Wits": 3, "Charisma": 3, "Education": 1}
