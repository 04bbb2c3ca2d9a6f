"""Where everyone is, and the blocks that stand in the way."""

from events.core.roster import NOBODY
from events.core.space import Point
from events.fate.sheets import NOTHING, Track
from events.folding import reducer
from events.records import event, record

#: The heading of someone on their way out of the scene.
OUTSIDE = -2


@record
class Position:
    zone: int = 0
    heading: int = NOTHING
    progress: int = 0  # shifts already spent on that heading

    @property
    def at(self) -> Point:
        return Point(self.zone)


@record
class Block:
    held: bool = False
    ward: int = NOBODY  # whom it protects; NOBODY where it bars the way out of the zone
    track: Track = Track.HEALTH
    effort: int = 0


@record
class Blocks:
    """How many are held, so that most fights never look for one."""

    count: int = 0


@event
class Moved:
    who: int
    zone: int


@event
class Progressed:
    who: int
    position: Position
    needed: int


@event
class BlockSet:
    who: int
    block: Block


@event
class BlockEnded:
    who: int


@reducer(at="who")
def move(position: Position, event: Moved) -> Position:
    return Position(event.zone)


@reducer(at="who")
def progress(position: Position, event: Progressed) -> Position:
    return event.position


@reducer(at="who")
def set_block(block: Block, event: BlockSet) -> Block:
    return event.block


@reducer()
def count_block(blocks: Blocks, event: BlockSet) -> Blocks:
    return Blocks(blocks.count + 1)


@reducer(at="who")
def end_block(block: Block, event: BlockEnded) -> Block:
    return Block()


@reducer()
def discount_block(blocks: Blocks, event: BlockEnded) -> Blocks:
    return Blocks(blocks.count - 1)
