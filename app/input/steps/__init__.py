"""Asking for one argument of a command. There is a step for each kind of argument."""
