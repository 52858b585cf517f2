"""How a 5e creature chooses its turn and its reactions."""
