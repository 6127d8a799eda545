"""A campaign is its GM's to take: as one file that any installation can import. They can also archive or delete it."""
