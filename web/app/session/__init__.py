"""The App that an action takes: the campaign in memory, Undo, dialogs, time and dice."""
