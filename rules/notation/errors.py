class RuleError(ValueError):
    """A refusal, with a sentence for the person who asked.

    `field` names the part of the answer that is at fault, so that a page can show the sentence beside it.
    """

    def __init__(self, sentence: str, *, field: str | None = None) -> None:
        super().__init__(sentence)
        self.field = field
