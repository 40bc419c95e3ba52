"""Runs the command line from the checkout's sources."""

import os
import sys

sys.path.insert(0, os.path.join(os.path.dirname(os.path.dirname(__file__)), "harness"))

from tickwise.cli import main

sys.exit(main())
