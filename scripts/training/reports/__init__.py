"""The text, the network and the loop that train the reader of reports."""
