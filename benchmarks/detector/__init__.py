"""Whether scenec's pictures make a detector better."""
