"""The trainee's tabs."""
