"""A quiz, as a list in the job or a file of rows."""
