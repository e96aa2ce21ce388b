"""The command: flags in, messages out."""
