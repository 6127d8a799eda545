"""The ledger as a spreadsheet, out and in."""
