"""The command language, the engine that runs a command, and the GM's bookkeeping."""
