"""The names in a pack's folder. Anything else there is the user's."""

MANIFEST, INDEX = "pack.json", "index"
CHECKSUMS = "checksums"  # the key in the manifest
FIRST_PICTURES = {"cutouts": ".webp", "backgrounds": ".jpg", "solids": ".npz"}  # every asset on a shelf has this one
SHELVES = tuple(FIRST_PICTURES)
FIGURES = "figures"  # there are few, and they are found by id, so they are in no index
STRUCK, CORRECTIONS = "struck", "corrections.json"
LEDGER = "scenec-made.tsv"
DAMAGED = "damaged"  # where a file that could not be used is set aside
PACK_PARTS = (MANIFEST, INDEX, *SHELVES, FIGURES, STRUCK, CORRECTIONS, LEDGER)
