"""`serve --open`, with a script in place of the desktop's xdg-open."""

import os
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from command import CRUXEL
from server import PATIENCE, Server, wait_until


class Open(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.opened = folder / "opened"
        self.opened.touch()
        (folder / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >>"{self.opened}"\n')
        (folder / "xdg-open").chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, PATH=f"{folder}:{os.environ['PATH']}"))

    def wait_for_pages(self, *ports):
        urls = [f"http://127.0.0.1:{port}/" for port in ports]
        wait_until(lambda: self.opened.read_text().split() == urls)

    def test_a_second_click_opens_the_first_server(self):
        with Server("--open") as server:
            self.wait_for_pages(server.port)
            again = [CRUXEL, "serve", "--port", str(server.port)]
            subprocess.run([*again, "--open"], check=True, capture_output=True, timeout=PATIENCE)
            self.wait_for_pages(server.port, server.port)
            refused = subprocess.run(again, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(refused.returncode, 2)
            self.assertIn("choose another", refused.stderr)

    def test_a_port_that_something_else_holds_gives_way(self):
        with socket.create_server(("127.0.0.1", 0)) as other:
            taken = other.getsockname()[1]
            with Server("--open", "--port", taken) as server:
                self.assertNotEqual(server.port, taken)
                self.wait_for_pages(server.port)


if __name__ == "__main__":
    unittest.main()
