"""The fonts that tests see, so that no verdict rests on those that the machine has.

DejaVu is wider than any phone's own font, so what fits in it fits there.
"""

import json
from base64 import b64encode
from functools import cache

from web.tooling.paths import NODE_MODULES

FACES = (("sans", 400), ("sans", 700), ("serif", 400))
SCRIPT = """for (const [family, weight, data] of %s) {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(`Pinned ${family}`, bytes, { weight }));
}
addEventListener("DOMContentLoaded", () => {
    const style = `:root { --serif: "Pinned serif"; --sans: "Pinned sans" }`;
    document.head.insertAdjacentHTML("beforeend", `<style>${style}</style>`);
})"""


def read_face(family, weight):
    name = f"dejavu-{family}"
    file = NODE_MODULES / f"@fontsource/{name}/files/{name}-latin-{weight}-normal.woff2"
    return b64encode(file.read_bytes()).decode()


@cache
def pinning_script():
    return SCRIPT % json.dumps([(*face, read_face(*face)) for face in FACES])
