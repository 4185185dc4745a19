"""Fields, units, and reading what people type."""
