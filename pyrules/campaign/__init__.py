"""What a table keeps between rolls: characters, the log, the clock and the house rules."""
