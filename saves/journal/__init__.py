"""A fight with its history: the format, its migrations and the file."""
