"""Words, sizes, habitats and relations: tables, with the code that reads them."""
