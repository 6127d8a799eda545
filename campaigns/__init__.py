"""Who sits at the table: accounts, campaigns, seats and invites."""
