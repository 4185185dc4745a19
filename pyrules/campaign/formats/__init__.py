"""The older formats, and their conversion to today's. Nothing else knows their fields.

Format 1's items are first rewritten as format 2's. Formats 2 and 3 share their records, and
differ in what a character's hit points are.
"""
