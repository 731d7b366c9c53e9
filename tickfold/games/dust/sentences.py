"""Fine Dust in words."""

from collections.abc import Iterator, Sequence

from tickfold.core.frame import Caption
from tickfold.core.messages import N_, gettext, ngettext
from tickfold.core.rules.dust import World, share
from tickfold.core.text import place
from tickfold.events.dust import DustSpread, DustSwallowed, Event, WindBlew

_SWALLOWS = N_("The purifier swallows the {amount} that spreading left at {cell}.")
_BLOWS = N_("The loop from {outlet} to {inlet} moves a cell on.")


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case DustSpread():
                yield Caption(_spreading(before))
            case DustSwallowed(cell, amount) if amount:
                text = gettext(_SWALLOWS, amount=amount, cell=place(cell))
                yield Caption(text, ("purifier",), at=cell)
            case WindBlew((outlet, *_, inlet)):
                yield Caption(gettext(_BLOWS, outlet=place(outlet), inlet=place(inlet)))


def _spreading(world: World) -> str:
    if not (givers := world.dust.where(share)):
        return gettext("No dust spreads: no cell has 5 or more.")
    fullest = world.dust.holding(most := max(world.dust.values), givers)[0]
    return ngettext(
        "Dust spreads from {count} cell with 5 or more. "
        "The fullest, {cell}, hands {share} of its {amount} to each of {others} neighbours.",
        "Dust spreads from {count} cells with 5 or more. "
        "The fullest, {cell}, hands {share} of its {amount} to each of {others} neighbours.",
        len(givers),
        cell=place(fullest),
        share=share(most),
        amount=most,
        others=len({*world.board.neighbours(fullest).values()} - {*world.purifier}),
    )
