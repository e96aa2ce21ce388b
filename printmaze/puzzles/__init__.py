"""A job becomes briefs, one for each maze it asks for, and briefs become finished puzzles."""
