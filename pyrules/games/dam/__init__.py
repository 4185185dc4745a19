"""D.A.M. Rules: feet, pounds and rounds."""

from .rules import CHARGE, FALL, THROW

RULES = (FALL, THROW, CHARGE)
