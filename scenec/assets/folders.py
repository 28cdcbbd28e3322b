"""The names in a pack's folder. Anything else there is the user's."""

MANIFEST, INDEX = "pack.json", "index"
ASSET_FOLDERS = ("cutouts", "backgrounds", "solids")
STRUCK, CORRECTIONS = "struck", "corrections.json"
LEDGER = "made.tsv"
PACK_PARTS = (MANIFEST, INDEX, *ASSET_FOLDERS, STRUCK, CORRECTIONS, LEDGER)
