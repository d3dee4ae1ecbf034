class NetError(Exception):
    """Something went wrong on the network, and `str()` says what."""


class ConnectionLost(NetError):
    """The other side closed, fell silent or stopped reading."""


class BadFrame(NetError):
    """The other side sent bytes that are no frame, or a frame past a limit."""


class WrongCertificate(NetError):
    """Whoever answered does not hold the certificate that was pinned."""


class PortTaken(NetError):
    pass
