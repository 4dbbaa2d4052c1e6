"""Finds reviews of a finding in PubMed."""
