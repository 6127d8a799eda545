"""Single requests that could take the machine, against a real server. It needs Linux."""
