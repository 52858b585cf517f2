"""The panes. Each is a Textual widget that draws a view, and knows no game."""
