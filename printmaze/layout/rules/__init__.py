"""Hold a book to its printer's rules."""
