"""A campaign's content."""
