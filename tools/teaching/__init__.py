"""Reading and marking a learner's words, mastery, scheduling, notes and stored answers."""
