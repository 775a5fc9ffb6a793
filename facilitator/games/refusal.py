"""The answer to an entry that is not allowed."""


class Refusal(Exception):
    """A rule's number (None if no printed rule is involved), a code and values.

    The language layer holds a sentence for each code. The values go to whoever made the entry,
    so they may hold nothing that this seat must not know.
    """

    def __init__(self, rule: str | None, code: str, /, **values: object) -> None:
        super().__init__(rule, code, values)
        self.rule = rule
        self.code = code
        self.values = values
