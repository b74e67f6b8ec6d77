"""The commands that make documents."""

from pathlib import Path
from typing import Any

import click

import lapbook
from lapbook import console
from lapbook.commands import options as shared
from lapbook.commands.options import (
    PATH,
    choice,
    given,
    report_written,
    take_fold,
    take_look,
    take_mix,
    take_work,
)


@click.command()
@shared.output("output/booklet.pdf", "FILE.pdf")
@click.option("--title", metavar="T")
@shared.paper
@shared.mix
@shared.saved_set
@click.option(
    "--answers", type=choice("diagrams", "walkthroughs"), default="diagrams", show_default=True
)
@click.option("--hints/--no-hints", default=True, help="A section of hints.  [default: hints]")
@click.option(
    "--techniques/--no-techniques",
    default=True,
    help="Teach each rule that the puzzles need.  [default: techniques]",
)
@click.option("--appendix", is_flag=True, help="Add every lost L-Game position, with advice.")
@shared.look
@shared.fold
@shared.seed
@shared.jobs
def booklet(output: Path, saved: Path | None, **options: Any) -> None:
    """Print a booklet of puzzles with rules, hints and answers.

    \b
    Examples:
      lapbook booklet --paper a4 --seed 7
      lapbook booklet --puzzles "6 4x4 easy, 4 6x6 easy" --title "Rainy days" --fold
    """
    from lapbook.files import check_writable

    check_writable([output], [saved] if saved else [])
    paths = lapbook.make_booklet(
        output,
        puzzles=lapbook.load(saved) if saved else None,
        mix=take_mix(options),
        look=take_look(options),
        fold=take_fold(options),
        work=take_work(options),
        **given(options),
    )
    report_written(paths)


_ROSTER_OPTIONS = ("name_columns", "level_column", "name_order", "header", "sheet", "encoding")


@click.command()
@shared.output("output/worksheet", "DIR")
@click.option("--roster", type=PATH, metavar="FILE", help="A class list: text, CSV, TSV or xlsx.")
@click.option("--versions", type=int, metavar="N", help="Make versions A, B, C and so on.")
@click.option(
    "--level",
    type=choice("starter", "standard", "challenge"),
    help="The usual mixes.  [default: standard]",
)
@shared.mix
@click.option("--title", metavar="T")
@click.option("--class", "class_name", metavar="NAME", help="Fill in the class line.")
@click.option("--instruction", metavar="TEXT", help="A line of your own, under the rules.")
@click.option(
    "--only",
    multiple=True,
    metavar="PUPIL",
    help="Print one sheet again, by name, code or number. Give the first run's options and seed.",
)
@click.option(
    "--duplex", is_flag=True, help="For two-sided printing: each pupil starts a new sheet."
)
@shared.paper
@shared.force
@shared.look
@shared.fold
@click.option(
    "--name-column",
    "name_columns",
    multiple=True,
    metavar="COLUMN",
    help="A heading, letter or number. Repeat it for first and last names.",
)
@click.option("--level-column", metavar="COLUMN", help='A heading, letter or number, or "none".')
@click.option(
    "--name-order",
    type=choice("first-last", "last-first", "as-written"),
    help="The order of the names in the file.",
)
@click.option("--header/--no-header", default=None, help="Whether the list has a row of headings.")
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook.")
@click.option("--encoding", metavar="NAME", help="The list's encoding, such as cp1250.")
@shared.seed
@shared.jobs
def worksheet(output: Path, roster: Path | None, **options: Any) -> None:
    """Make worksheets for a class, and a key for the teacher.

    \b
    Examples:
      lapbook worksheet --versions 3 --level starter
      lapbook worksheet --roster examples/class.csv --seed monday -o output/monday
    """
    reading = given({name: options.pop(name) for name in _ROSTER_OPTIONS})
    pupils = None
    if roster:
        read = lapbook.read_roster(roster, **reading)
        console.say(read.summary)
        pupils = read.pupils
    elif reading != {"name_columns": ()}:
        raise click.UsageError("The options for reading a class list go with --roster.")
    paths = lapbook.make_worksheets(
        output,
        pupils=pupils,
        mix=take_mix(options),
        look=take_look(options),
        fold=take_fold(options),
        work=take_work(options),
        **given(options),
    )
    report_written(paths)


@click.command()
@shared.output("output/kit.pdf", "FILE.pdf")
@shared.paper
@shared.colour
@shared.large_print
@shared.seed
def kit(output: Path, **options: Any) -> None:
    """Print sheets, host cards and pieces for playing the games.

    \b
    Example:
      lapbook kit --paper a4
    """
    report_written(lapbook.make_kit(output, look=take_look(options), **given(options)))


@click.command()
@click.argument("recipe", type=PATH, metavar="RECIPE.toml")
@shared.output("output/book", "DIR")
@shared.saved_set
@shared.force
@shared.large_print
@shared.fonts
@shared.fold
@click.option(
    "--paper", type=choice("letter", "a4"), help="With --fold: the sheets.  [default: letter]"
)
@shared.seed
@shared.jobs
def book(recipe: Path, output: Path, saved: Path | None, **options: Any) -> None:
    """Make a paperback's interior and cover from a recipe.

    \b
    Example:
      lapbook book examples/children.toml -o output/children
    """
    if options["paper"] and not options["fold"]:
        raise click.UsageError("--paper goes with --fold. The recipe's trim sets a book's size.")
    paths = lapbook.make_book(
        recipe,
        output,
        puzzles=lapbook.load(saved) if saved else None,
        fold=take_fold(options),
        work=take_work(options),
        **given(options),
    )
    report_written(paths)


@click.command()
@click.argument("saved", type=PATH, metavar="SET.json")
@shared.output("output/export", "DIR")
@click.option("--format", type=choice("svg", "png"), default="svg", show_default=True)
@click.option("--dpi", type=int, default=300, show_default=True, help="For PNG.")
@shared.clues
@shared.colour
@shared.large_print
@shared.jobs
def export(saved: Path, output: Path, **options: Any) -> None:
    """Write each puzzle and its key as a picture.

    \b
    Example:
      lapbook export set.json --format png -o output/slides
    """
    puzzles = lapbook.load(saved)
    report_written(
        lapbook.export(puzzles, output, look=take_look(options), work=take_work(options), **options)
    )
