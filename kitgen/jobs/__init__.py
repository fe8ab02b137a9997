"""What a user asks for, from end to end."""
