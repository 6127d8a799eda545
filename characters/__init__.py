"""A player's side: characters, their journals, the wizard and the sheet."""
