"""Has a bot make thousands of characters with a pack, to tell its GM whether it is fair."""
