"""Sentences as data, wording them, and matching what a user typed."""
