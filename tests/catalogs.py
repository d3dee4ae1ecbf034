"""Brings every catalog up to date with the source: `python -m tests.catalogs`. Give it a new code to start a language.

A new message comes in empty, a reworded one keeps its old translation marked `fuzzy`, and one that has gone is dropped.
"""

import sys
import tomllib
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import read_po, write_po

from jackhunt_tui.text.catalog_file import translations
from jackhunt_tui.text.languages import LOCALES

ROOT = Path(__file__).parents[1]
NOTE = "Translators:"
# Babel would add dates, which change on every run, and a made-up translator.
HEADERS_KEPT = (
    "Language",
    "Language-Team",
    "Plural-Forms",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
)


def extracted():
    """Every message in the source, with its files and any `# Translators:` comment above it."""
    [mapping] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["babel"]["mappings"]
    template = Catalog()
    for path, _, message, notes, context in extract_from_dir(
        ROOT,
        [(pattern, mapping["method"]) for pattern in mapping["pattern"]],
        keywords=parse_keywords(mapping["keywords"]),
        comment_tags=[NOTE],
        strip_comment_tags=True,
        directory_filter=lambda folder: Path(folder).relative_to(ROOT).parts[0] in ("jackhunt_tui", "net"),
    ):
        template.add(message, locations=[(path, None)], auto_comments=notes, context=context)
    return template


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def started(code):
    name = Locale.parse(code).get_display_name()
    about = f"# jackhunt in {Locale.parse(code).english_name}. docs/languages.md says how to correct it."
    return Catalog(code, header_comment=about, language_team=name, fuzzy=False)


def written(catalog):
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "50% of" for one
    file = BytesIO()
    write_po(file, catalog, width=None, omit_header=True, ignore_obsolete=True, include_lineno=False)
    headers = [f'"{name}: {value}\\n"' for name, value in catalog.mime_headers if name in HEADERS_KEPT]
    header = "\n".join([catalog.header_comment, 'msgid ""', 'msgstr ""', *headers])
    return f"{header}\n\n{file.getvalue().decode().rstrip()}\n"


def update(path, template):
    catalog = read(path) if path.exists() else started(path.stem)
    catalog.update(template)
    path.write_text(written(catalog), "utf-8", newline="\n")
    return catalog


def is_translated(message):
    return all(message.string if message.pluralizable else [message.string]) and not message.fuzzy


def faults(path, template):
    """What keeps a catalog from being complete and up to date. Reading it finds a wrong field."""
    translations(path)
    known = {(message.context, message.id): message for message in read(path) if message.id}
    wanted = {(message.context, message.id) for message in template if message.id}
    return sorted(
        [
            *(f"missing: {id!r}" for _, id in wanted - known.keys()),
            *(f"no longer in the source: {id!r}" for _, id in known.keys() - wanted),
            *(f"empty or fuzzy: {message.id!r}" for message in known.values() if not is_translated(message)),
        ]
    )


def checked(code):
    try:
        return str(Locale.parse(code.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code} is not a language's code, such as fr or pt_BR.")


def main(new_codes):
    template = extracted()
    LOCALES.mkdir(exist_ok=True)
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in map(checked, new_codes))}):
        messages = [message for message in update(path, template) if message.id]
        left = sum(not is_translated(message) for message in messages)
        print(f"{path.name}: {len(messages)} messages, {left} empty or fuzzy")


if __name__ == "__main__":
    main(sys.argv[1:])
