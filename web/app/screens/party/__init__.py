"""The Party screen: characters, their conditions and the clock."""
