"""Ships as `sitecustomize`, and makes importing cheap.

zipimport opens its file for each module, and unmarshals it twice. Here each archive is read
once, and an import is a look-up. byte_compile.py writes what this reads.
"""

import gc
import marshal
import sys
import zipimport

TYPE_CHECKING = False  # `typing` cannot be imported yet
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
else:
    from _frozen_importlib import ModuleSpec


def _run_on_first_use(code: "CodeType", module: "ModuleType") -> None:
    def first_use(name: str) -> object:
        if name in ("__path__", "__file__"):  # asked of every module, by Python itself
            raise AttributeError(name)
        del vars(module)["__getattr__"]
        exec(code, vars(module))
        return getattr(module, name)

    vars(module)["__getattr__"] = first_use


class Importer:
    def __init__(self) -> None:
        # By name: whether it is a package, whether it is deferred, and its code.
        self.modules: dict[str, tuple[bool, bool, CodeType]] = {}

    def add_archive(self, path: str) -> None:
        self.modules |= marshal.loads(zipimport.zipimporter(path).get_data("modules"))

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        is_package, _, _ = self.modules[name]
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        _, deferred, code = self.modules[module.__name__]
        if deferred:
            _run_on_first_use(code, module)
        else:
            exec(code, vars(module))


if __name__ == "sitecustomize":
    gc.disable()  # starting makes little garbage; runtime.js turns this on again
    importer = Importer()
    for archive in sys.path:
        if not archive.startswith("/lib/"):  # Pyodide's own places, which are empty
            importer.add_archive(archive)
    sys.meta_path.insert(0, importer)
    sys.path.clear()
