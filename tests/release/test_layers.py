"""Includes point one way, no kind includes another, and the programs see only the public header."""

import re
import unittest
from collections import Counter
from pathlib import Path

LAYERS = [["base"], ["table"], ["options", "lexicon", "grid"], ["search", "deduce", "draw"],
          ["digits"], ["kinds"], ["formats", "render"], ["api"]]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
SYSTEMS = r"\b(_WIN(32|64)|__(MINGW(32|64)|APPLE|MACH|linux|unix|GLIBC|EMSCRIPTEN)__)\b"
NOT_EVERYWHERE = (r"\b(memrchr|memmem|stpcpy|fmemopen|open_memstream|memfd_create|madvise|mmap"
                  r"|flock|fnmatch|scandir|sched_getaffinity)\(|/proc/|POLLRDHUP|SOCK_CLOEXEC"
                  r"|<(sys/queue|sys/platform/x86|iconv|windows)\.h>")


def includes(folder):
    """Each C file's path within the folder, with that of a header that it includes."""
    found = [(path.relative_to(folder), Path(header))
             for path in Path(folder).rglob("*.[ch]")
             for header in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)]
    assert found, folder
    return found


def files_with(pattern, folder):
    return sorted(str(path) for path in Path(folder).rglob("*.[ch]")
                  if re.search(pattern, path.read_text()))


def kind_of(path):
    return path.parts[1] if path.parts[0] == "kinds" and len(path.parts) > 2 else None


class Layers(unittest.TestCase):
    def test_a_layer_includes_only_itself_and_lower_ones(self):
        self.assertEqual([(str(file), str(header)) for file, header in includes("src")
                          if header.parts[0] != file.parts[0]
                          and HEIGHT[header.parts[0]] >= HEIGHT[file.parts[0]]], [])

    def test_only_the_formats_include_another_folder_s_kind(self):
        self.assertEqual([(str(file), str(header)) for file, header in includes("src")
                          if kind_of(header) not in (None, kind_of(file))
                          and file.parts[0] != "formats"], [])

    def test_no_kind_writes_json_or_colours(self):
        self.assertEqual(files_with(r'base/json\.h|jansson\.h|\\033', "src/kinds"), [])

    def test_only_the_job_names_a_layout(self):
        self.assertEqual(files_with(r"CX_LAYOUT_(TEXT|LINE|JSON)|options->format\b", "src"),
                         ["src/api/job.c", "src/options/options.h"])

    def test_no_two_types_share_a_name(self):
        names = Counter(name for path in Path("src").rglob("*.[ch]") for name in re.findall(
            r"^(?:typedef )?(?:struct|enum|union) (\w+) \{", path.read_text(), re.MULTILINE))
        self.assertIn("cx_kind", names)
        self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_a_program_includes_only_itself_and_what_they_share(self):
        self.assertEqual([(str(file), str(header)) for file, header in includes("apps")
                          if header.parts[0] not in (file.parts[0], "common")
                          and len(header.parts) > 1], [])

    def test_only_the_platform_layer_asks_which_system_it_is(self):
        self.assertEqual(files_with(SYSTEMS, "src") + files_with(SYSTEMS, "apps"),
                         ["src/base/platform.c", "src/base/platform.h",
                          "apps/common/platform.h", "apps/common/platform_posix.c"])

    def test_only_the_platform_layer_uses_what_some_systems_lack(self):
        self.assertEqual(files_with(NOT_EVERYWHERE, "src") + files_with(NOT_EVERYWHERE, "apps"),
                         ["src/base/platform.c", "apps/common/platform_posix.c",
                          "apps/common/platform_windows.c", "apps/wasm/platform.c"])


if __name__ == "__main__":
    unittest.main()
