"""YAML, flags and rosters become one validated, frozen Job; mistakes become messages with line numbers."""
