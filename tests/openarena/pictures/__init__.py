"""Pictures for the manual, taken with the real client."""
