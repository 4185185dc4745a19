"""A GM with a pencil plays against the page.

The pencil knows the rulebooks, what the player did and the dice on the screen. It imports nothing
from the product, and reads nothing that the product stores.
"""
