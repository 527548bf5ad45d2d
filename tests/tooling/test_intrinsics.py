"""Only base/vector.h, and the files behind it, may know an instruction set."""

import re
import unittest
from pathlib import Path

INSTRUCTION_SET = re.compile(r"""
    intrin\.h | <arm_\w+\.h> | <wasm_simd128\.h> | <simde/
  | \b_mm\d*_ | \b__m\d+ | \bv128_t\b | \bwasm_\w+x\d+_ | \b(u?int|float)\d+x\d+_t\b
  | \b__builtin_(ia32|aarch64|neon|wasm)_
  | \b__(S+E\d|AVX|BMI|ARM_NEON|wasm_simd) | \bCX_KERNEL_(SCALAR|AVX|NEON|SIMD)
""", re.VERBOSE)


def knows_one(path):
    return bool(INSTRUCTION_SET.search(re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8"))))


class Intrinsics(unittest.TestCase):
    def test_stay_behind_one_header(self):
        sources = [path for top in ("src", "apps") for path in Path(top).rglob("*.[ch]")]
        self.assertEqual({path.as_posix() for path in sources if knows_one(path)},
                         {"src/base/vector.h", *(f"src/base/vector/{name}.h" for name in
                                                 ("avx2", "avx512", "neon", "simd128", "sse2"))})


if __name__ == "__main__":
    unittest.main()
