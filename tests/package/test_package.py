"""The life of the Debian package under a real systemd. packaging/test-deb runs this in a container."""

import os
import pathlib
import re
import unittest

from lab import Client, eventually, fetch, sh

ORIGIN = "http://127.0.0.1"
UNITS = "parlor.service parlor-kiosk.service parlor-hotspot.service"


def show(unit, name):
    return sh(f"systemctl show --value -p {name} {unit}").strip()


class Package(unittest.TestCase):
    def enter(self, hello):
        code = fetch(f"{ORIGIN}/tv")[0].rsplit("/", 1)[1]
        client = Client(ORIGIN, {"room_code": code, **hello})
        self.addCleanup(client.socket.shutdown)
        return client

    def after(self, command):
        """Runs `command`, which ends the process, and gives Ann's connection to the next."""
        before = show("parlor", "MainPID")
        sh(command)
        eventually(lambda: show("parlor", "MainPID") != before and show("parlor", "ActiveState") == "active")
        back = self.enter({"type": "attach", "role": "PLAYER", "token": self.ann["attached"]["token"]})
        self.assertEqual(back.latest("state_update")["view"], self.ann["state_update"]["view"])
        return back

    def test_install_kill_hang_upgrade_hotspot_remove_and_purge(self):
        sh("dpkg -i /test/parlor.deb")
        self.assertEqual([show(unit, "UnitFileState") for unit in UNITS.split()], ["enabled", "enabled", "disabled"])
        self.assertNotEqual(os.stat(f"/proc/{show('parlor', 'MainPID')}").st_uid, 0)
        self.stand_in_for_network_manager()
        self.assertEqual(sh(f"systemd-analyze verify --man=no {UNITS} 2>&1"), "")
        exposure = re.search(r"parlor.service: ([\d.]+)", sh("systemd-analyze security parlor.service"))[1]
        print(f"exposure {exposure}")
        self.assertLessEqual(float(exposure), 2.0)

        ann = self.enter({"type": "join", "name": "Ann"})
        self.assertIsNone(ann.room()["join"], "there is no network, and loopback is never offered")
        ann.play_a_game()
        ann.send({"type": "start_game", "game": "connect-four", "pace": "instant"})
        eventually(lambda: ann.latest("state_update").get("prompt"))
        self.ann = ann.last
        self.assertNotIn("claim", sh("journalctl -u parlor"))
        report = sh("systemd-run -Pq -p EnvironmentFile=/etc/default/parlor parlor doctor || true")
        self.assertIn("80 is in use, as it should be", report)

        self.after("systemctl kill -s KILL parlor")
        self.after("systemctl kill -s STOP parlor; sleep 32; systemctl kill -s CONT parlor")
        sh("echo PARLOR_SEATS=2 >>/etc/default/parlor")
        sh("dpkg-deb -R /test/parlor.deb /next && sed -i 's/^Version:.*/Version: 99/' /next/DEBIAN/control")
        self.after("dpkg-deb -b /next /next.deb && dpkg -i /next.deb")
        self.assertIn("PARLOR_SEATS=2", sh("cat /etc/default/parlor"))

        sh(r"""printf '%s\n' 'PARLOR_HOTSPOT_NAME="Our \"den\" \\ 1"' >>/etc/default/parlor""")
        room = self.after("systemctl start parlor-hotspot").room()
        self.assertEqual(room["wifi"]["name"], r'Our "den" \ 1')
        self.assertIn(f"wifi-sec.psk {room['wifi']['password']}", sh("cat /nmcli.log"))
        self.assertTrue(room["join"]["url"].startswith("http://192.168.77.1/j/"))
        self.assertNotIn("wifi", self.after("systemctl stop parlor-hotspot").room())
        self.assertEqual(self.after("systemctl start parlor-hotspot").room()["wifi"], room["wifi"])

        sh("dpkg -r parlor")
        self.assertEqual(show("parlor", "ActiveState"), "inactive")
        self.after("dpkg -i /next.deb")
        sh("dpkg -P parlor")
        self.assertEqual(sh("find /etc /usr /var/lib -name '*parlor*'"), "")

    def stand_in_for_network_manager(self):
        """A container has no radio."""
        pathlib.Path("/usr/local/bin/nmcli").write_text('#!/bin/sh\necho "$@" >>/nmcli.log\n')
        unit = "[Service]\nType=oneshot\nRemainAfterExit=yes\nExecStart=/bin/true\n"
        pathlib.Path("/etc/systemd/system/NetworkManager.service").write_text(unit)
        sh("chmod +x /usr/local/bin/nmcli && systemctl daemon-reload")
