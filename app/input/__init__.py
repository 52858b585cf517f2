"""The key controller, and the modes in which it builds a command."""
