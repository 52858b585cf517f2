"""The fight, the table that a rule plays on, turns, questions, dice and odds."""
