"""Ships in place of a module that is imported at boot and never used. Using it fails loudly."""

__all__ = ()


class _LeftOut:
    def __init__(self, *arguments: object, **named: object) -> None:
        raise ImportError(f"{__name__} is left out of this runtime: see stdlib_modules.txt")


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    if name.startswith("register_"):  # Pyodide tells shutil about wheels, and we install none
        return lambda *arguments, **named: None
    return _LeftOut
