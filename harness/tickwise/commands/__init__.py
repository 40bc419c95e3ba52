"""One module for each command, which takes its name from the module and its help from the
docstring. A module has two functions, and `--json` is added for it:

    def add_arguments(parser: ArgumentParser) -> None
    def main(arguments: Namespace) -> Exit
"""
