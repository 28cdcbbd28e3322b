"""What animals do: rows of data, and the code that reads them."""
