"""What is learned from data: which things go together, where they go, and which cut-out suits a place."""
