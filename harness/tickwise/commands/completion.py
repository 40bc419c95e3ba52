"""Print the script that completes commands and flags in a shell.

bash  eval "$(tickwise completion bash)"   in ~/.bashrc
zsh   eval "$(tickwise completion zsh)"    in ~/.zshrc, after compinit
fish  tickwise completion fish | source    in ~/.config/fish/config.fish
"""

from argparse import Action, ArgumentParser, Namespace
from typing import cast

from argcomplete import autocomplete
from argcomplete.completers import FilesCompleter
from argcomplete.shell_integration import shellcode

from tickwise import runtimes
from tickwise._native import profile_names
from tickwise.errors import Exit
from tickwise.terminal import print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish"])


def main(arguments: Namespace) -> Exit:
    script = shellcode(["tickwise"], shell=arguments.shell)
    if arguments.json:
        print_json({"script": script})
    else:
        print(script)
    return Exit.OK


class _Values(FilesCompleter):
    """For an argument that lists no choices."""

    def __call__(self, prefix: str, **context: object) -> list[str]:
        argument = cast(Action, context["action"]).dest
        if argument == "host":
            return profile_names()
        files = super().__call__(prefix, **context)
        return [*runtimes.kinds(), *files] if argument == "runtime" else files


def complete(parser: ArgumentParser) -> None:
    autocomplete(parser, always_complete_options=False, default_completer=_Values())
