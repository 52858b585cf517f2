"""Creatures that play themselves: what a game supplies for it, and playing what it chooses."""
