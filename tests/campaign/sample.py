"""What each format stored. Never remake these: every later release must open them whole."""

from pathlib import Path

VERSION_1 = Path(__file__).with_name("backup-version-1.json").read_bytes()
# The rows that a backup leaves out: drafts and settings.
VERSION_1_DEVICE = Path(__file__).with_name("device-version-1.json").read_bytes()
VERSION_2 = Path(__file__).with_name("backup-version-2.json").read_bytes()
# Six Pathfinder characters over two fights. tests/browser has the database that it came from.
VERSION_2_FIGHTS = Path(__file__).with_name("backup-version-2-fights.json").read_bytes()
VERSION_2_DEVICE = Path(__file__).with_name("device-version-2.json").read_bytes()
VERSION_3 = Path(__file__).with_name("backup-version-3.json").read_bytes()
# Characters in four games. tests/browser has the database that it came from, a little later.
VERSION_3_PARTY = Path(__file__).with_name("backup-version-3-party.json").read_bytes()
VERSION_4 = Path(__file__).with_name("backup-version-4.json").read_bytes()
