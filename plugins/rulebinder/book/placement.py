"""Decides which page each section stands on."""

from collections import Counter

from rulebinder.book.ids import UniqueNames
from rulebinder.book.model import Book, Section
from rulebinder.book.validation import suggestion
from rulebinder.book.wording import fold
from rulebinder.book.yaml_file import YamlFile

# More than this is slow to load and to scroll on a phone.
MOST_RULES_ON_ONE_PAGE = 150
# Every page holds the menu of all pages, so their cost grows with the square of this.
MOST_PAGES = 60
BUILT_IN_PAGES = ("glossary", "sources", "print", "changes", "tracker", "timeline", "deck-checker", "dial")


def place_sections(book: Book, file: YamlFile) -> None:
    """A section is on the page of the heading above it, unless it has its own."""
    own_pages = _chosen_pages(book, file) if book.config.pages else _chapter_pages(book)
    own_pages |= {name: name for name in book.config.summaries}
    above: list[Section] = []
    for section in book.sections:
        while above and above[-1].level >= section.level:
            above.pop()
        if section.id in own_pages:
            section.page = f"{book.id}/{own_pages[section.id]}/"
        else:
            section.page = above[-1].page if above else f"{book.id}/"
        above.append(section)
        for rule in section.rules:
            rule.page = section.page


def _chosen_pages(book: Book, file: YamlFile) -> dict[str, str]:
    by_name = {fold(section.title): section for section in reversed(book.sections)}
    by_name |= {section.id: section for section in book.sections}
    pages = {}
    for name, page in book.config.pages.items():
        if name in BUILT_IN_PAGES or name in book.config.summaries:
            raise file.error(f'the page name "{name}" is taken. Choose another.', "pages", name)
        if (section := by_name.get(fold(page.section))) is None:
            message = f'no section has the heading "{page.section}".{suggestion(page.section, list(by_name))}'
            raise file.error(message, "pages", name, "section")
        pages[section.id] = name
    return pages


def _chapter_pages(book: Book) -> dict[str, str]:
    """A long book gets a page for each heading of the highest rank that has several. Very many share pages."""
    if len(book.rules) <= MOST_RULES_ON_ONE_PAGE:
        return {}
    sections = [section for section in book.sections if not section.origin]
    ranks = Counter(section.level for section in sections)
    rank = min((level for level, count in ranks.items() if count > 1), default=0)
    least_rules = len(book.rules) / MOST_PAGES if ranks[rank] > MOST_PAGES else 0
    names = UniqueNames([*BUILT_IN_PAGES, *book.config.summaries])
    pages: dict[str, str] = {}
    name, rules_on_page = "", 0
    for section in sections:
        if section.level == rank:
            if not name or rules_on_page >= least_rules:
                name, rules_on_page = names.claim(section.id), 0
            pages[section.id] = name
        rules_on_page += len(section.rules)
    return pages
