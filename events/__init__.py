"""The GM's side: the desk, events and rulings."""
