"""One family of errors. Each carries a sentence that a player can act on."""


class JackhuntError(Exception):
    """Something was refused or failed, and `str()` says why."""


class UsageError(JackhuntError):
    """The request itself is wrong: an unknown game, rule or bot, or too many players."""


class NotAMove(JackhuntError):
    """The text is no move in this game, whatever the position."""


class IllegalMove(JackhuntError):
    """A move, but not one that may be played now."""


class ImpossibleDeal(JackhuntError):
    """Cards that this game's deck cannot give, or a deal at the wrong time."""


class RecordError(JackhuntError):
    """A record cannot be read or resumed."""


class ProtocolError(JackhuntError):
    """The other side sent something that the protocol does not allow."""


class JoinError(JackhuntError):
    """A table could not be reached, or would not have us."""


class CodeNeeded(JoinError):
    """The table is private, and no code or a wrong one was given."""
