"""The types of value a key can hold. Each reads typed text, and describes itself for the JSON Schema."""
