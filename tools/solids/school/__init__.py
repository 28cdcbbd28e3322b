"""Things of the school, the office, the workshop and the hospital."""
