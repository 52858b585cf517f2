"""Running the simulator: `fracas simulate` on every core, and the forecast behind the screen. No Textual is here."""
