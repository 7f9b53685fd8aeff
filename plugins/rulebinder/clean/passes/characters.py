"""Characters that extraction leaves behind: ligatures, invisible marks, font codes and misread UTF-8."""

import re

from rulebinder.clean.draft import Draft, Edit

LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# The first is a terminal's colour code. A soft hyphen at the end of a line is left for the pass that joins the word.
INVISIBLE = "\x1b\\[[\\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\u200b\u2060\ufeff]|\u00ad(?!$)"
ODD_SPACE = "[\u00a0\u2000-\u200a\u202f\u205f\u3000]"
FONT_BULLET = r"^(?:\(cid:127\)|[\x7f\uf0a7\uf0b7\uf0d8\uf076])(?=\s|$)"
CONTINUATION = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
MISREAD = f"â[€„ˆ‰†]{CONTINUATION}|[ÂÃ][\xa0-\xbf]|Ã[—‰]"
DAMAGE = re.compile(
    f"(?P<bullet>{FONT_BULLET})|(?P<misread>{MISREAD})|(?P<ligature>[ﬀ-ﬆ])|(?P<invisible>{INVISIBLE})|{ODD_SPACE}"
)
SUSPECT = re.compile("[ﬀ-ﬆâÂÃ]")


def mend_characters(draft: Draft) -> None:
    for line in draft.lines:
        text = line.text
        if text.isprintable() and not text.startswith("(cid:") and (text.isascii() or not SUSPECT.search(text)):
            continue
        draft.rewrite("characters", line, DAMAGE, _mend)
        line.text = line.text.strip()
    draft.lines = [line for line in draft.lines if line.text]


def _mend(match: re.Match[str]) -> Edit:
    if match.lastgroup == "bullet":
        return Edit("•", "A font's own code for a bullet.")
    if match.lastgroup == "misread":
        data = b"".join(c.encode("cp1252", errors="ignore") or c.encode("latin-1") for c in match[0])
        return Edit(data.decode(), "UTF-8 that was once read as Windows-1252.")
    if match.lastgroup == "ligature":
        return Edit(LIGATURES[match[0]], "A ligature, which search would not match.")
    if match.lastgroup == "invisible":
        return Edit("", "An invisible character.")
    return Edit(" ", "A special space, which search would not match.")
