"""A person, and the marks by which an evening knows them again."""

import hashlib

from msgspec import Struct

from jackhunt_tui.table.people.place import Gone, Place
from jackhunt_tui.text.cleaning import name_key


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone who has come tonight."""

    id: str
    name: str
    """A label, which nobody else tonight has."""
    place: Place = Gone()
    token: str = ""
    """The hash of the token of their device. It is empty if that was lost."""
    folder: str = ""
    """The hash of the key of their data folder, if their program proved one."""
    asked_as: str = ""
    """The name that they gave, if it had to be numbered."""
    came_after: int = 0
    """The chat lines before they first came, which are not theirs to read."""
    owed: tuple[int, ...] = ()
    """The games that they played and whose record may not have reached them."""
    can_unpause: bool = False
    """The program with which they last came could end a pause."""

    @property
    def given_name(self) -> str:
        return self.asked_as or self.name

    @property
    def marks(self) -> frozenset[str]:
        """All by which they can be told from someone who has not seen their cards. A mark only ever refuses."""
        names = (self.name,) if self.folder else (self.name, self.given_name)
        return frozenset(filter(None, (self.id, self.token, self.folder, *map(name_mark, names))))


def name_mark(name: str) -> str:
    return f"name {name_key(name)}"


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def person_id(device: str, name: str) -> str:
    """A person's id. The same name in the same data folder gives the same id at every host."""
    return digest(f"{device} {name_key(name)}")[:16]


def id_by_name(name: str) -> str:
    """The id of someone of whom only a name is known, from a record or from an evening with no journal."""
    return person_id("", name)
