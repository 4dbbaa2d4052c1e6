"""The data and the network of the tagger of learners' turns."""
