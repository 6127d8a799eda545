"""What a person reads: where each number came from, and the life story."""
