"""Where a person is, as one value. Only `transitions` changes it."""

from msgspec import Struct


class _Place(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=str.lower):
    """What every place has."""

    table: int = 0
    """The table at which they sit, or which they watch."""


class Playing(_Place, frozen=True):
    """The place of someone who has a seat, and is connected."""


class Dropped(_Place, frozen=True):
    """Cut off from a seat that waits for them."""

    cover_at: float | None = None
    """When a bot steps in or, in a lobby, the seat is freed."""
    is_awaited: bool = False
    """They have not been back since the evening was resumed, so the game waits."""
    is_following: bool = False
    """They are on their way from the evening's last host."""


class Covered(_Place, frozen=True):
    """Still cut off, and a bot plays their seat."""

    is_excused: bool = False
    """The host said to play on without them."""


class Left(_Place, frozen=True):
    """Went on purpose. The seat is theirs to come back to until its game is put away."""


class Stood(_Place, frozen=True):
    """Got up to watch a game in which they still have a seat."""


class Queued(_Place, frozen=True):
    """Watching, and waiting for a seat."""

    order: int
    """The lowest is next."""
    asks_until: float | None = None
    """Set while the host is being asked for a seat in the game under way."""
    forget_at: float | None = None
    """Set while they are away."""


class Watching(_Place, frozen=True):
    """The place of someone who only looks on."""

    has_sat: bool = False
    """They chose this over a seat or the queue, so it outlasts a drop: coming back must not seat them."""
    asks_until: float | None = None
    forget_at: float | None = None


class Claiming(_Place, frozen=True):
    """Watching from a device that says it is an absent person's, until the host agrees or no cards are at stake."""

    person: str
    is_believed: bool
    """They have that person's data folder, or said who they are when they were asked."""
    is_asking: bool
    deal: int
    """The one in play when they came."""


class Gone(_Place, frozen=True):
    """The place of someone who has left. They keep their score, and need no code to come back."""


class Removed(_Place, frozen=True):
    """Sent away by the host. They keep their score, and come back only as a newcomer does."""


Seated = Playing | Dropped | Covered | Left | Stood
Unseated = Queued | Watching | Claiming
Absent = Gone | Removed
Place = Seated | Unseated | Absent


def is_played_by_a_bot(place: Place) -> bool:
    return isinstance(place, Covered | Left | Stood)


def is_trying_to_return(place: Place) -> bool:
    return isinstance(place, Dropped) or (isinstance(place, Covered) and not place.is_excused)


def is_asking(place: Place) -> bool:
    """Whether the host is being asked for a seat."""
    if isinstance(place, Claiming):
        return place.is_asking
    return isinstance(place, Queued | Watching) and place.asks_until is not None


def deadlines(place: Place) -> list[float]:
    if isinstance(place, Queued | Watching):
        return [time for time in (place.asks_until, place.forget_at) if time is not None]
    return [place.cover_at] if isinstance(place, Dropped) and place.cover_at is not None else []


def absent(place: Place) -> Place:
    """The place of someone who has to come in anew. Whoever was removed stays so."""
    return Removed() if isinstance(place, Removed) else Gone()


def lasting(place: Place) -> Place:
    """The place without what ends with the host's program: connections and clocks."""
    match place:
        case Playing() | Dropped() | Covered(is_excused=False):
            return Dropped(table=place.table)
        case Queued():
            return Queued(place.order, table=place.table)
        case Watching(has_sat=True):
            return Watching(has_sat=True, table=place.table)
        case Watching() | Claiming():
            return Gone()
    return place
