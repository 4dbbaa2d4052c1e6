"""DICOM beyond the pixels: headers, the hospital's archive, and results. Identifiers live only here."""
