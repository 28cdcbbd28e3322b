"""What it costs to use each of the grammar's sentence rules at a place, by the verbs' roles and the nouns' classes."""
