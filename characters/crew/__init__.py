"""What makes one crew of several lives: connections, one calendar, and events that are not dealt twice."""
