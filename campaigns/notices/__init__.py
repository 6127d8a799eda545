"""Telling people that something happened: open pages at once, and everyone else through the outbox."""
