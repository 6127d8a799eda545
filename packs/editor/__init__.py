"""Editing a pack, driven by its pydantic models: nothing here knows one method from another."""
