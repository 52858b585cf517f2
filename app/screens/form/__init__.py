"""The creature form: it edits any creature, and makes a new one by hand."""

from app.screens.form.page import create, edit

__all__ = ["create", "edit"]
