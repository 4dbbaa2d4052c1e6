"""PubMed, and the bundled teaching notes."""
