"""The campaign's book: the GM's own pages, and then what players may know of each pack."""
