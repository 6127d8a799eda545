"""The rules as a player reads them, with one campaign's house rules filled in. Each method writes its own part."""
