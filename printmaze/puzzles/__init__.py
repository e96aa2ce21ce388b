"""A job becomes specs, one for each maze it asks for, and specs become finished puzzles."""
