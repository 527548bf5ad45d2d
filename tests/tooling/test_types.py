"""The packages' generated types are those that the server describes now."""

import sys
import unittest

sys.path.insert(0, "tools")
import make_types  # noqa: E402


class Types(unittest.TestCase):
    def test_are_not_stale(self):
        for path, contents in make_types.files(make_types.fetch_description()).items():
            self.assertTrue(path.read_text(encoding="utf-8") == contents,
                            f"{path} is stale: run tools/make_types.py, and commit what it writes")


if __name__ == "__main__":
    unittest.main()
