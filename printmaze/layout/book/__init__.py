"""Many pages: their order, a book's own pages and cover, and the printer's rules."""
