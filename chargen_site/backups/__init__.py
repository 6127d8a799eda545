"""The whole installation in one archive, which either database can write and either can read."""
