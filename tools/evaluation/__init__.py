"""Measures classifiers on labelled films, fits new heads, and adopts what does better."""
