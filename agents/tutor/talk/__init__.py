"""What the discussion agent says, by what the learner is after."""
