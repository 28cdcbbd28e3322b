"""What an illustrator adds to the words of each page of a story: who is there, at which moment, and where."""
