"""What a step of the working can lean on. Each is marked with its reason where it is ours."""

from collections.abc import Mapping

from ..inputs.field import Field
from .notes import Background, Note, Ruling
from .tables import Table

Source = Note | Background | Ruling | Table[object] | Field[object]
SourceByRow = Mapping[str, Source]  # for a chart, where only some rows lean on one
