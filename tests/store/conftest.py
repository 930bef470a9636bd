from tests.wire.conftest import night, world

__all__ = ["night", "world"]
