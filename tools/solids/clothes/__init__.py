"""Clothes, hats, shoes and jewellery, with nobody in them."""
