"""The built-in planner's plan for each act: which tools to call, and what to say of their results."""
