"""What the GM's panes show, and what the players may know."""
