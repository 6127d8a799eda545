"""Writes the parts of the manual that come from the product itself."""
