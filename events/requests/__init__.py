"""What a player asks of the GM, and the GM's decision."""
