"""Times Netron from choosing a model file to its drawn graph, in a browser that is already running.

Needs the `netron` and `playwright` packages and a Chromium. Netron is served on loopback, and the browser can reach
nothing else.
"""

import argparse
import json
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import netron
from playwright.sync_api import Error, Page, sync_playwright
from playwright.sync_api import TimeoutError as BrowserTimeout

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Timing:
    """`outcome` is "drawn", "timed out" or "crashed"; only the first has `seconds`."""

    outcome: str
    seconds: float | None = None


@contextmanager
def netron_page() -> Iterator[Page]:
    """Netron's welcome page, ready for a file."""
    _, port = netron.start(None, address=(HOST, 0), browse=False)
    origin = f"http://{HOST}:{port}"
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"),
                args=[f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"],
            )
            context = browser.new_context(viewport={"width": 1280, "height": 720})
            context.route(lambda url: not url.startswith(origin + "/"), lambda route: route.abort())
            context.add_cookies([{"name": "consent", "value": str(int(time.time() * 1000)), "url": origin}])
            page = context.new_page()
            page.goto(origin)
            page.wait_for_selector("body.welcome:not(.spinner)", state="attached")
            yield page
            browser.close()
    finally:
        netron.stop()


def time_netron(model: Path, limit: float = 120, screenshot: Path | None = None) -> Timing:
    """Opens `model` once in a fresh browser, waiting at most `limit` seconds."""
    with netron_page() as page:
        # Netron asks before it draws a large graph.
        page.on("dialog", lambda dialog: dialog.accept())
        start = time.perf_counter()
        try:
            page.set_input_files("#open-file-dialog", model, timeout=limit * 1000)
            page.locator("body.default").element_handle(timeout=limit * 1000)
        except BrowserTimeout:
            return Timing("timed out")
        except Error:
            return Timing("crashed")
        seconds = time.perf_counter() - start
        if screenshot:
            page.screenshot(path=screenshot)
        return Timing("drawn", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--limit", type=float, default=120, help="seconds to wait")
    parser.add_argument("--screenshot", type=Path)
    arguments = parser.parse_args()
    timing = time_netron(arguments.model, arguments.limit, arguments.screenshot)
    print(json.dumps({"netron": netron.__version__, **asdict(timing)}))


if __name__ == "__main__":
    main()
