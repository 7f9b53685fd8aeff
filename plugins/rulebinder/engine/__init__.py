"""The rules as pure functions. Standard library only: this package also runs in the browser."""
