"""The editor that removes a finding with the restorer network."""
