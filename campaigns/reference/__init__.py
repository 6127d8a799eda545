"""The rules reference and the dice roller."""
