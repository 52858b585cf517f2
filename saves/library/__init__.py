"""The bestiary and the spell list: the SRD's, and the GM's own."""
