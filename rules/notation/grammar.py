"""The one grammar of dice, formulas, checks and effects. `tokens.py` finds its words, and lark puts them together."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer

from rules.notation.errors import RuleError
from rules.notation.names import Names
from rules.notation.tokens import TERMINALS, Scanner

Start = Literal["roll", "formula", "check", "effect"]
Node = Tree[Token]

GRAMMAR = """
    roll: sum ADVANTAGE?
    formula: any ADVANTAGE?

    ?any: all (OR all)*
    ?all: negation (AND negation)*
    ?negation: comparison | NOT negation -> denial
    ?comparison: sum (COMPARE sum)? | sum AT_LEAST -> at_least | HAS THING -> fact | SERVED CAREER -> fact
    ?sum: product (SIGN product)*
    ?product: factor (BY factor)*
    ?factor: NUMBER | DICE | VALUE
        | SIGN factor -> signed
        | MOD ATTRIBUTE CLOSE -> modifier
        | FUNCTION any (COMMA any)* CLOSE -> function
        | OPEN any CLOSE -> brackets

    check: ATTRIBUTE (OR ATTRIBUTE)* (AND SKILL)? AT_LEAST? | AT_LEAST

    ?effect: option (OR option)* -> options
        | IF any COLON effect -> only_if
        | COUNT sum TIMES effect -> repeat
        | CHECK check COLON effect -> on_success
        | WRITE TEXT -> write
    option: SUBJECT sum -> change
        | SUBJECT LEVEL -> level
        | SUBJECT HOW sum -> adjust
        | LEADING_AMOUNT LAST_SUBJECT -> change_first
        | ANY_SKILL sum -> any_skill
        | USE TABLE -> use
        | CHOOSE_MANY sum FROM TABLE -> use_many
        | TRAIN SKILL -> train
        | JOIN CAREER -> join
        | WORD -> word
        | LABEL TEXT -> labelled
"""
DEEPEST = 40


class NotUnderstoodError(Exception):
    def __init__(self, position: int) -> None:
        self.position = position


class _Fed(Lexer):
    """Lark is handed each token, because what a word is depends on the pack's names and on what may come next."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, *text: Any) -> Iterator[Token]:
        yield from ()


@cache
def _parser() -> Lark:
    starts = ["roll", "formula", "check", "effect"]
    return Lark(f"{GRAMMAR}\n%declare {' '.join(TERMINALS)}", parser="lalr", lexer=_Fed, start=starts)


def parse(typed: str, start: Start, names: Names) -> Node:
    parser: Any = _parser().parse_interactive("", start=start)
    scanner = Scanner(typed, names, is_a_roll=start == "roll")
    try:
        while (token := scanner.next(parser.choices())) is not None:
            parser.feed_token(token)
        if not scanner.is_done:
            raise NotUnderstoodError(scanner.position)
        tree: Node = parser.feed_eof()
    except UnexpectedToken:
        raise NotUnderstoodError(scanner.last_start) from None
    _refuse_if_deep(tree)
    return tree


def _refuse_if_deep(tree: Node) -> None:
    """Everything that reads a tree afterwards may then recurse."""
    level = [tree]
    for _ in range(DEEPEST):
        if not (level := [child for node in level for child in node.children if isinstance(child, Tree)]):
            return
    raise RuleError("This is nested too deeply. Use fewer brackets, or make a figure of one part.")
