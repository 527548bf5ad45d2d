"""The parts of make_clues.py."""
