"""Who sits at a campaign's table: invites, roles and removal."""
