"""The stored format: its keys, codec, indexes, backups and migration. See docs/storage.md."""
