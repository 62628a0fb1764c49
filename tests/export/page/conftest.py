from tests.viewing import tab, visit  # noqa: F401
