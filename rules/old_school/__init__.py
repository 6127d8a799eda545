"""Old-school characters: `basic`, rolled in order for free, and `full`, which costs SPE."""
