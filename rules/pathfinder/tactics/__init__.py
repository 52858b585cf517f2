"""How a Pathfinder creature chooses its turn and its reactions. A worth is counted in hit points."""
