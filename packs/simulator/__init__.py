"""Plays thousands of lives with a lifepath pack, to tell its GM whether it is fair."""
