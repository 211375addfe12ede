"""Opens a page in a real Chromium 53, the engine of a 2018 LG TV.

usage: xvfb-run -a -s '-screen 0 1920x1080x24' python3.6 old-tv.py URL

Needs PyQt5 5.8.2. Takes one JSON command a line, and answers each with one line:
{"run": SCRIPT} gives the script's value, {"key": "Right"} presses a key, and
{"shot": FILE} saves a picture. Each answer also lists the page's errors so far.
"""
import json
import os
import sys

if os.geteuid() == 0:
    os.environ["QTWEBENGINE_DISABLE_SANDBOX"] = "1"

from PyQt5.QtCore import QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == QWebEnginePage.ErrorMessageLevel:
            errors.append("{} ({}:{})".format(message, source, line))


def answer(value=None):
    print(json.dumps({"value": value, "errors": errors}), flush=True)


def obey():
    line = sys.stdin.readline()
    if not line:
        os._exit(0)  # Qt 5.8 can crash while tearing down
    command = json.loads(line)
    if "run" in command:
        view.page().runJavaScript(command["run"], answer)
    elif "key" in command:
        answer(QTest.keyClick(view.focusProxy(), getattr(Qt, "Key_" + command["key"])))
    else:
        answer(app.primaryScreen().grabWindow(view.winId()).save(command["shot"]))


app = QApplication(["old-tv", "--disable-gpu"])
view = QWebEngineView()
view.setPage(Page(view))
view.resize(1920, 1080)
commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
commands.setEnabled(False)
commands.activated.connect(obey)
view.loadFinished.connect(lambda _: commands.setEnabled(True))
view.load(QUrl(sys.argv[1]))
view.show()
app.exec_()
