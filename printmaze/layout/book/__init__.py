"""Many pages: their plan and order, a book's own pages and its cover."""
