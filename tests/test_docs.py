"""What holds for every page of the docs. Their examples are run beside the code that they show."""

import re

import pytest

from web.tooling.paths import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("document", PAGES, ids=lambda document: document.name)
def test_links_and_pictures_lead_somewhere(document):
    targets = re.findall(r'(?:]\(|src=")(?!http)([^)"#]+)', document.read_text("utf-8"))
    assert [target for target in targets if not (document.parent / target).exists()] == []
