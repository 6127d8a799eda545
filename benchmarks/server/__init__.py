"""How fast the real server is, at home and hosted: `python -m benchmarks.server`. docs/speed.md has the method."""
