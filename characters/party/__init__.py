"""Everyone's characters together, and the GM's NPCs."""
