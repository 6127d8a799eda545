"""The array method: no dice, and answers that can be changed until the character is submitted."""
