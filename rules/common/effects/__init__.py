"""Effects, and the steps that they set off."""
