"""The sentences of a 5e stat block, read into the notation of `docs/effects.md`."""
