"""Hypothesis strategies: anything that the rules allow, and anything at all."""

from hypothesis import strategies as st

from pyrules import engine
from pyrules.games import catalogue
from pyrules.games.dam.materials import MATERIALS

RULES = st.sampled_from(list(catalogue.rules().values()))
HOUSE_TABLES = st.fixed_dictionaries(
    {},
    optional={
        "body": st.just({"head": "1-2", "neck": "3-10"}),
        "logical_parts": st.just({"head": "neck", "left leg": "left leg, left foot"}),
        "materials": st.just({"snow & <slush>, 50% é": "0.4"}),
        "crits": st.fixed_dictionaries({"ultra": st.integers(0, 100), "crit": st.integers(0, 100)}),
        "high_falls": st.just({"31-40": "2d10x4+5", "41-100000": "3d6-12"}),
        "fumble": st.just({"sudden_death": "none", "head_blow": "87-91"}),
    },
)


def _usually_small(least, most):
    return st.integers(max(least, -20), min(most, 70)) | st.integers(least, most)


def legal_value(field):
    if isinstance(field, engine.Length):
        return _usually_small(0, field.most) | st.integers(0, 300).map("{} cm".format)
    if isinstance(field, engine.Weight):
        return _usually_small(1, 10**6) | st.integers(1, 9999).map("{}.5 kg".format)
    if isinstance(field, engine.Whole):
        return _usually_small(*field.limits)
    if isinstance(field, engine.Flag):
        return st.booleans()
    if isinstance(field, engine.Choice):
        return st.sampled_from(list(field.choices))
    if isinstance(field, engine.DiceField):
        bonus = _usually_small(-999, 999)
        sides = st.integers(1, 100)
        one_pool = st.builds("{}d{}{:+}".format, st.integers(1, 20), sides, bonus)
        return bonus | one_pool | st.builds("{}+2d{}+d{}".format, bonus, sides, sides)
    if isinstance(field, engine.Multiplier):
        return st.sampled_from(list(MATERIALS.standard)) | st.integers(0, 10_000).map(
            lambda n: n / 100
        )
    parts = st.sampled_from(field.parts)
    if isinstance(field, engine.PartSet):
        return st.booleans() | st.lists(parts)
    return _usually_small(0, 200) | st.dictionaries(parts, _usually_small(0, 200))


@st.composite
def scenes(draw, rules=RULES):
    """A rule's id, with legal inputs, rulings and house tables."""
    rule = draw(rules)
    inputs = {
        field.name: draw(legal_value(field))
        for field in rule.fields
        if field.required or draw(st.booleans())
    }
    for field in rule.fields:
        if field.at_most and {field.name, field.at_most.name} <= inputs.keys():
            inputs[field.name] = min(
                field.read(inputs[each.name], {}) for each in (field, field.at_most)
            )
    rulings = {each.name: draw(st.sampled_from(each.readings)).value for each in rule.rulings}
    return rule.id, {"inputs": inputs, "rulings": rulings, "tables": draw(HOUSE_TABLES)}


_PIECES = [
    *"0123456789,.-+ '\"%:;=&?#xd/",
    *("00", "ft", "m", "kg", "st", "lb", "in", "e", "nan", "inf", "to", "none", "pass", "yes"),
    *("head", "left leg", "all", "\u2212", "\u00a0", "\u00b2", "\u0663", "\ud800", "\0", "\n"),
    *("9" * 30, "9" * 5000),
]
NEARLY_RIGHT = st.lists(st.sampled_from(_PIECES), max_size=7).map("".join)
_SINGLE = st.one_of(
    NEARLY_RIGHT,
    NEARLY_RIGHT,
    st.text(max_size=8),
    st.none() | st.booleans() | st.integers() | st.floats(),
    st.fractions() | st.decimals() | st.complex_numbers() | st.binary(max_size=4),
    st.builds(pow, st.sampled_from([10, -10]), st.just(5001)),
    st.builds(object),
)
KEYS = NEARLY_RIGHT | st.none() | st.integers() | st.sampled_from(["head", "crit", "sprain", "31"])
ANYTHING = st.recursive(
    _SINGLE,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=4,
)
