"""Dice: reading the notation, rolling it, and its odds."""
