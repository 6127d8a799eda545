"""Every kind of step that an effect can set off. Importing this is what lets `Effects` apply every kind of effect."""

from rules.common.effects import chapters, rolled, tables
from rules.common.effects import lines as lines
from rules.common.gains import Effects, Gain
from rules.core.steps import AnyStep

STEPS: tuple[type[AnyStep], ...] = (
    *(Effects, Gain, rolled.RollAmount, rolled.RollCheck, rolled.WriteAnswer),
    *(tables.RollTable, tables.DoTable, tables.ChooseRow, tables.PickRows, tables.Shop, tables.TakeRow),
    *(chapters.OpenChapter, chapters.CloseChapter),
)
