"""Playing a fight to its end many times, with the real engine and tactics on every side."""
