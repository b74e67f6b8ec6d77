"""The commands, gathered under one name."""

import click

from lapbook.commands import printing, puzzles
from lapbook.version import __version__


@click.group(
    commands=[
        printing.booklet, printing.worksheet, printing.kit, printing.book, printing.export,
        puzzles.generate, puzzles.verify, puzzles.solve,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)  # fmt: skip
@click.version_option(__version__, prog_name="lapbook")
def lapbook() -> None:
    """Make proved L.A.P. and L-Game puzzles, and typeset them with their answers.

    \b
    Examples:
      lapbook booklet
      lapbook worksheet --help
    """
