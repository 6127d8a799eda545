"""A character's sheet: reading it, playing from it and showing it to others."""
