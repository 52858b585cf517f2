"""Encounter and party files."""
