"""One module for each kind of damage. A pass takes the draft and proposes repairs to it."""
