"""From text to phrases: words, their tags, noun phrases, and what is said of them."""
