"""Reading a backup of any format, and planning its import."""
