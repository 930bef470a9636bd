from tests.end_to_end.wire.conftest import night, world

__all__ = ["night", "world"]
