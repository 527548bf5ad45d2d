"""The parts of make_word_list.py."""
