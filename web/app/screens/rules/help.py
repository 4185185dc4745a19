"""How to use the app, in a few lines that the search finds too."""

from .reference import Definition, Section

_TOPICS = {
    "The ruler": "Tap or drag it to set the height. Its bars are the average harm, and their "
    "colour rises with the chance of the worst. Tap the odds line for the charts.",
    "More": "It holds every other input, such as spikes. Whatever you set there shows on the form "
    "until you clear it.",
    "Places": "They keep a scene under a name, to pick on the night or to send as a link.",
    "Characters": "Add a character saves their numbers. Tap a name to pick it, or Group to roll "
    "for several at once.",
    "Hit points": "In a game that has them, each fall comes off a character's figure. The app sees "
    "nothing else, so type over it after other damage or healing.",
    "Own dice": "Switch it on beside Roll, and the app asks for each die in turn.",
    "A typo": "Tap Fix this roll, change the form and Save. The same dice are worked through "
    "again. For anything older than the last roll, use Undo or put it right on Party.",
    "The GM's call": "Tap any die in the answer's working to set it, throw it again or pick a row.",
    "Rulings and stand-ins": "A ruling is our reading of an unclear passage, and a stand-in is our "
    "value where the game's was not available. In the working, tap a dotted label for the reason, "
    "and for a ruling's other readings.",
    "Your data": "It stays on this device. To move it to another, tap Backup, export a file and "
    "import it there.",
}
HELP = Section("Help", [Definition(term, meaning) for term, meaning in _TOPICS.items()])
