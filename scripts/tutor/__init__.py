"""The tutor's benchmark: labelled answers, and real reports with planted errors."""
