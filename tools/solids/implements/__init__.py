"""Tools, instruments and gear, which an action tilts in the hands. Each is modelled as it lies or stands at rest."""
