"""The custom method: scores, and then whatever the pack says."""
