"""The `vision` extra: finding, cutting out and labelling with pretrained networks. Only imports load it."""
