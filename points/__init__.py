"""The economy in play: games, claims, the price list, spending and the group's page."""
