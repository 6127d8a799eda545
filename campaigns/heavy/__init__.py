"""Work that would stall the table: which requests bring it, how it takes its turn, and the processes that do it."""
