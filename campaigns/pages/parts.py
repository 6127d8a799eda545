"""A long text, cut into messages that Discord will take."""

MESSAGE_LENGTH = 2000
# The best place to cut comes first: before a heading, and then before a title in bold.
SEAMS = ("\n\n#", "\n\n**", "\n\n", "\n", " ")


def in_parts(text: str) -> list[str]:
    parts = []
    while text := text.strip():
        cut = _cut(text)
        parts.append(text[:cut].rstrip())
        text = text[cut:]
    return parts


def _cut(text: str) -> int:
    # Measured as a browser does, where an emoji is two.
    fits = text[:MESSAGE_LENGTH].encode("utf-16-le")[: 2 * MESSAGE_LENGTH].decode("utf-16-le", "ignore")
    if fits == text:
        return len(text)
    # Failing a seam, a backslash stays with the sign that it escapes.
    anywhere = len(fits) - (len(fits) - len(fits.rstrip("\\"))) % 2
    return next((place for seam in SEAMS if (place := fits.rfind(seam)) > len(fits) // 2), anywhere)
