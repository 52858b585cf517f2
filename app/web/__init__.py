"""The players' page and its server."""
