"""The stored format: its keys, codec, indexes and backups. See docs/storage.md."""
