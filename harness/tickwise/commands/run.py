"""Print what a program prints on the ideal schedule.

On the ideal schedule code takes no time, and the clock moves only when the event
loop waits. The program runs in the model, so it cannot touch the machine.

Exits 0 if the program finishes, whatever its own exit code; 1 if it provably never
ends; 2 on a syntax error, a feature that the model lacks, or a limit.
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tickwise import api, options
from tickwise._native import Goal, Run
from tickwise.errors import Exit
from tickwise.terminal import note, print_json, write_exactly
from tickwise.views.runs import exit_status, read_document


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JavaScript or TypeScript")
    options.add_model_flags(parser)


def main(arguments: Namespace) -> Exit:
    source = options.source(arguments, arguments.file)
    profile = options.with_paints(arguments, options.profile(arguments))
    subject = api.subject(source, profile, options.limits(arguments))
    run = subject.run()
    if arguments.json:
        print_json(read_document(subject.run_document(run), source.name))
    else:
        _print_both_streams(run)
        if run.status == "finished" and run.output.exit_code != 0:
            note(f"{source.name}: the program exits with code {run.output.exit_code}")
        # Where a module is concerned, even minor versions differ.
        is_module = source.goal == Goal.MODULE or profile.loads_modules
        if is_module and profile.rules != profile.name:
            note(f"{source.name}: by the rules of {profile.rules}; --host names another version")
    for remark in subject.remarks(run):
        note(remark)
    return exit_status(run)


def _print_both_streams(run: Run) -> None:
    output = run.output.text.encode()
    written = 0
    for error in run.errors:
        write_exactly(sys.stdout, output[written : error.after].decode())
        written = error.after
        write_exactly(sys.stderr, error.text.removesuffix("\n") + "\n")
    write_exactly(sys.stdout, output[written:].decode())
