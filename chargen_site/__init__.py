"""Wiring, and the front door."""
