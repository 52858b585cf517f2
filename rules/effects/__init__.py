"""Conditions, traits, riders and spells as data: their notation, and the one interpreter that plays them."""
