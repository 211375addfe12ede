"""The binary in PARLOR_BIN needs nothing beside it. PARLOR_RUNNER may name an emulator for it."""

import os
import re

from lab import PARLOR, Lan, fetch


class Binary(Lan):
    def test_it_serves_its_pages_and_a_whole_game(self):
        runner = os.environ.get("PARLOR_RUNNER", "").split()
        box = self.start(self.machine("box", "192.168.77.5") + runner + [PARLOR, "--state-dir", self.folder()])
        origin, code = box.room()
        assets = re.findall(r'"(/assets/[^"]+)"', fetch(f"{origin}/tv/{code}")[1])
        self.assertTrue(assets)
        for asset in assets:
            self.assertTrue(fetch(origin + asset)[1])
        result = self.client(origin, code, {"type": "join", "name": "Ann"}).play_a_game()
        self.assertFalse(result["outcome"]["ended_early"])
        self.assertEqual(box.stop(), 0)
