"""Compares a film with an earlier one."""
