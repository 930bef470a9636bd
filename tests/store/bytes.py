"""Looks for things in the raw bytes of a database and its log."""


def stored(database):
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


def spellings(thing):
    return [str(thing).encode(), thing.to_bytes(8)] if isinstance(thing, int) else [thing.encode()]


def found(database, *things):
    whole = stored(database)
    return [thing for thing in things if any(spelling in whole for spelling in spellings(thing))]
