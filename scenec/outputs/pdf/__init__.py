"""PDF: one picture, a book, or sheets of cards. Lengths are in points, down from the top left corner."""
