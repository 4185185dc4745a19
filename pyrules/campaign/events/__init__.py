"""All that can happen to a campaign. Each event gives the changes that store it."""
