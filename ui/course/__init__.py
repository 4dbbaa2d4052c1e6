"""The educator's tabs, and exams."""
