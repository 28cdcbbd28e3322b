"""The built-in places: each is modelled once, and baked into several views in both styles."""
