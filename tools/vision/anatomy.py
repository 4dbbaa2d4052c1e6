"""Backends written for release 0.1 import the `anatomy` role's result from here."""

from tools.models.anatomy import Anatomy

__all__ = ["Anatomy"]
