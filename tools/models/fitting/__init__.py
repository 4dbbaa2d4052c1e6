"""Fits a classifier's heads on a frozen encoder, for `make models` and for `hilum adapt` alike."""
