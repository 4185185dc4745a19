"""What a table keeps between rolls: characters and their statuses, the log and the clock."""
