"""A reader can reach every page of the manual, and the guide stays short."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page: Path) -> list[tuple[Path, str]]:
    found = re.findall(r"\]\(([^)#\s:]*)#?([^)\s:]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_every_link_leads_to_its_file_and_heading(self) -> None:
        for page in (README, *PAGES):
            for file, anchor in links(page):
                with self.subTest(page=page.name, link=f"{file.name}#{anchor}"):
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(file))

    def test_every_page_is_in_a_part_and_in_the_readme(self) -> None:
        self.assertEqual({page.parent.name for page in PAGES}, {"guide", "reference", "dev"})
        self.assertLessEqual(set(PAGES), {file for file, _ in links(README)})

    def test_the_guide_has_at_most_10000_words(self) -> None:
        guide = " ".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/guide/*.md"))
        self.assertIn(len(guide.split()), range(1, 10_001))
