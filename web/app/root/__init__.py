"""The frame around the screens: launching, addresses, notices, and running an action."""
