#!/usr/bin/env python3
"""Build site/ from a fresh clone: make .venv, install, fetch Pyodide, build."""

import argparse

from environment import install_python_packages, run, tool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="preview the site, and rebuild when a seed changes")
    parser.add_argument("--address", default="127.0.0.1:8000", help="where to preview (default: %(default)s)")
    options = parser.parse_args()
    install_python_packages()
    run(tool("rulebinder"), *(["serve", "--address", options.address] if options.serve else ["build"]))


if __name__ == "__main__":
    main()
