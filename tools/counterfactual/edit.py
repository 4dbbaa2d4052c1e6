"""Backends written for release 0.1 import the `edit` role's types from here."""

from tools.models.edit import Edit, EditRequest

__all__ = ["Edit", "EditRequest"]
