"""A private LAN with no default route: this process is a phone on it, and each box has its own namespace.

Start the tests with tests/network/run, which keeps all of it off the machine's real interfaces.
"""

import json
import os
import queue
import re
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.request

import websocket

PARLOR = os.path.abspath(os.environ.get("PARLOR_BIN", "target/debug/parlor"))
PHONE = "192.168.77.200"
PATIENCE = 30


def sh(command):
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True).stdout


def eventually(probe):
    """The first true result of `probe`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


def fetch(url):
    """The final URL and the body."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE) as reply:
        return reply.url, reply.read().decode(errors="replace")


class Lan(unittest.TestCase):
    def setUp(self):
        assert os.environ.get("PARLOR_PRIVATE_NETWORK"), "start these with tests/network/run"
        sh(f"ip link add lan type bridge mcast_snooping 0 && ip addr add {PHONE}/24 dev lan && ip link set lan up")
        self.addCleanup(sh, "ip link del lan")

    def machine(self, name, address):
        """A machine whose Docker bridge and VPN come before its LAN interface."""
        sh(f"ip netns add {name} && ip -n {name} link set lo up")
        self.addCleanup(sh, f"ip netns del {name}")
        for device, own in [("docker0", "172.17.0.1/16"), ("tailscale0", "100.101.1.2/32")]:
            sh(f"ip -n {name} link add {device} type veth peer name {device}-end")
            sh(f"ip -n {name} addr add {own} dev {device}")
            sh(f"ip -n {name} link set {device} up && ip -n {name} link set {device}-end up")
        sh(f"ip link add {name}-port type veth peer name eth0 netns {name}")
        self.addCleanup(sh, f"ip link del {name}-port")
        sh(f"ip link set {name}-port master lan up && ip -n {name} link set eth0 up")
        if address:
            sh(f"ip -n {name} addr add {address}/24 dev eth0")
        eventually(lambda: "state UP" in sh(f"ip -n {name} link show eth0"))
        return ["ip", "netns", "exec", name]

    def start(self, command):
        box = Box(command)
        self.addCleanup(box.stop)
        return box

    def folder(self):
        return self.enterContext(tempfile.TemporaryDirectory())

    def client(self, origin, code, hello):
        client = Client(origin, {"room_code": code, **hello})
        self.addCleanup(client.socket.shutdown)
        return client


class Box:
    """A running process, and the lines that it prints."""

    def __init__(self, command):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.lines = queue.Queue()
        self.printed = ""
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.lines.put(line)

    def wait_for(self, pattern):
        while True:
            line = self.lines.get(timeout=PATIENCE)
            self.printed += line
            if match := re.search(pattern, line):
                return match

    def room(self):
        """The origin and the code in the next TV address that is printed."""
        return self.wait_for(r"(http://\S+)/tv/(\w+)").groups()

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)


class Client:
    def __init__(self, origin, hello):
        url = origin.replace("http", "ws") + "/ws"
        self.socket = websocket.create_connection(url, timeout=PATIENCE, http_no_proxy=["*"])
        self.last = {}
        self.send(hello)

    def send(self, message):
        """Returns once the box has answered."""
        self.socket.send(json.dumps(message))
        self.catch_up()

    def catch_up(self):
        self.socket.send('{"type":"ping"}')
        while (answer := json.loads(self.socket.recv()))["type"] != "pong":
            assert answer["type"] != "error", answer
            self.last[answer["type"]] = answer

    def latest(self, kind):
        self.catch_up()
        return self.last.get(kind)

    def room(self):
        return self.latest("room_update")["room"]

    def play_a_game(self):
        """Plays Connect Four against a bot, to its end."""
        self.send({"type": "add_bot", "level": "easy", "up_to": 2})
        self.last.pop("game_over", None)
        self.send({"type": "start_game", "game": "connect-four", "pace": "instant"})
        while not self.latest("game_over"):
            if prompt := self.last["state_update"].get("prompt"):
                self.send({"type": "action", "prompt": prompt["id"], "action": prompt["choices"][0]})
        return self.last["game_over"]
