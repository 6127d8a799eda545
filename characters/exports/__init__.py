"""Ways out of Chargen. Every format is written from one `Document`, so none knows a method."""
