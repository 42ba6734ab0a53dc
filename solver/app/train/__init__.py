"""Practice, openers and the strategy guide."""
