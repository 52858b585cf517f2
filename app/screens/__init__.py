"""The pages that take the place of the fight."""
