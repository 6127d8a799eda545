"""What a pack or a GM may say, and the problems with what they said."""
