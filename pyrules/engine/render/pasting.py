"""Finding a link in what was pasted, which may have words around it and line breaks in it."""

import re

from ..inputs.units import is_unit

_PUNCTUATION = ".,;:!?…*_"
_QUOTES = {'"': '"', "'": "'", "`": "`", "”": "“", "’": "\u2018", "»": "«"}
_BRACKETS = {")": "(", "]": "[", "}": "{", ">": "<"}
_EMOJI = (
    "©®‼⁉™\u2139\u2194-\u21aa\u2300-\u23ff\u25aa-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff"
)
# A chat's markup or an emoji, unless the link plainly goes on, as it does after one in a name.
_END = rf"[][<>|{_EMOJI}](?![^\s#]*&[\w.+]+=)"


def find_fragment(text: str) -> str:
    """Return the part of the link that follows its `#`."""
    start = _start(text)
    before, link = text[:start], _within_brackets(text[start:].strip())
    link = re.split(_END, link, maxsplit=1)[0].rstrip()
    if before.strip() in ("", "#") and "roll." not in link and "\n" not in link:
        return link.rstrip(_PUNCTUATION)  # a form's link as someone typed it, spaces and all
    link = _without_words_after(link).rstrip(_PUNCTUATION)
    # A lone ' or " at the end may be feet or inches.
    if link[-1:] in _QUOTES and _QUOTES[link[-1]] in before:
        link = link[:-1].rstrip(_PUNCTUATION)
    return link


def _start(text: str) -> int:
    for pattern in (r"#(?=[\w\r\n-]+\?[^\s?])", r"(?<=\S)#", "#"):
        if found := re.search(pattern, text):
            return found.end()
    return len(text) - len(text.lstrip("<([| \r\n"))


def _within_brackets(text: str) -> str:
    """Return the text up to the first closing bracket that was opened before the link."""
    depths = dict.fromkeys(_BRACKETS.values(), 0)
    for found in re.finditer(r"[][(){}<>]", text):
        opening = _BRACKETS.get(found[0], found[0])
        depths[opening] += 1 if opening == found[0] else -1
        if depths[opening] < 0:
            return text[: found.start()]
    return text


def _without_words_after(text: str) -> str:
    link, *rest = re.split(r"(\s+)", text.strip())
    gaps, words = rest[::2], rest[1::2]
    last_pair = max(
        (place for place, word in enumerate(words) if re.search(r"\w=|=\S", word)), default=-1
    )
    for place, (gap, word) in enumerate(zip(gaps, words, strict=True)):
        wrapped = "\n" in gap or "\r" in gap
        if place > last_pair and not _ends_the_value(link, words[place:], wrapped=wrapped):
            break
        link += word if wrapped else f" {word}"
    return link


def _ends_the_value(link: str, words: list[str], *, wrapped: bool) -> bool:
    """Return whether the next word is the last value's unit, or was cut off by a line break."""
    word = words[0].rstrip(_PUNCTUATION)
    if wrapped and (
        link.endswith(("=", ",", "+")) or (len(words) == 1 and word[:1] in "0123456789,")
    ):
        return True
    return len(words) == 1 and link[-1:].isdigit() and "roll." not in link and is_unit(word)
