"""How a GURPS creature chooses its maneuver and its defences. Putting a fresh foe out of the fight is worth 1."""
