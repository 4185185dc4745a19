"""What a step of the working can lean on. Each is marked with its reason where it is ours."""

from ..inputs.field import Field
from .notes import Background, Note, Ruling
from .tables import Table

Source = Note | Background | Ruling | Table[object] | Field[object]
