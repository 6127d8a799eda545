"""The steps and rulings that all methods share."""
