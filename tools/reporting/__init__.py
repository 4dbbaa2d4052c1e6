"""Puts Observations into a clinician's words, and into DICOM objects."""
