"""Kinds of puzzle. Each makes its maze, draws it with its key, and says what the solver is to do."""
