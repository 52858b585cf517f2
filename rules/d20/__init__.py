"""What the d20 games share."""
