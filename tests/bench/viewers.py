"""Times Netron and Model Explorer from being given a model to its drawn graph, in a browser that is already running.

Both are served on loopback, and neither their servers nor the browser can reach anything else.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import portpicker
from playwright.sync_api import Error, Page, sync_playwright
from playwright.sync_api import TimeoutError as BrowserTimeout

HOST = "127.0.0.1"
# Model Explorer asks for one. The servers inherit it.
TOKEN = os.environ.setdefault("ONNXLENS_BENCH_TOKEN", secrets.token_urlsafe())


def serve(viewer: str, port: int) -> None:
    def refuse_outside(event: str, arguments: tuple[Any, ...]) -> None:
        if (
            event == "socket.connect"
            and arguments[1][0] != HOST
            or event == "socket.getaddrinfo"
            and arguments[0] != HOST
        ):
            raise PermissionError("only loopback may be reached")

    sys.addaudithook(refuse_outside)
    if viewer == "Netron":
        import netron

        netron.start(None, address=(HOST, port), browse=False)
        netron.wait()
    else:
        from model_explorer import server

        adapters = ["model_explorer_onnx"]
        server.start(HOST, port, no_open_in_browser=True, extensions=adapters, skip_health_check=True, auth_token=TOKEN)


@contextmanager
def start_page(viewer: str, limit: float) -> Iterator[Page]:
    port = portpicker.pick_unused_port()
    origin = f"http://{HOST}:{port}"
    command = [sys.executable, __file__, viewer, str(port)]
    # A killed server leaves its token in the cache folder.
    cache = tempfile.TemporaryDirectory()
    environment = {**os.environ, "XDG_CACHE_HOME": cache.name}
    server = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        with sync_playwright() as playwright:
            flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
            context = browser.new_context(viewport={"width": 1280, "height": 720})
            context.route(lambda url: not url.startswith(origin + "/"), lambda route: route.abort())
            context.add_cookies([{"name": "consent", "value": str(int(time.time() * 1000)), "url": origin}])
            page = context.new_page()
            page.set_default_timeout(limit * 1000)
            while server.poll() is None and not page.url.startswith(origin):
                time.sleep(0.3)
                with suppress(Error):
                    page.goto(origin)
            yield page
            browser.close()
    finally:
        server.kill()
        server.wait()
        cache.cleanup()


@contextmanager
def before_the_model() -> Iterator[None]:
    """A failure here is this script's, and must not be recorded as the viewer's."""
    try:
        yield
    except Error as error:
        raise RuntimeError("the viewer could not be given the model; its page may have changed") from error


def open_in_netron(page: Page, model: Path) -> float:
    with before_the_model():
        page.wait_for_selector("body.welcome:not(.spinner)", state="attached")
    # Netron asks before it draws a large graph.
    page.on("dialog", lambda dialog: dialog.accept())
    start = time.perf_counter()
    page.set_input_files("#open-file-dialog", model)
    page.locator("body.default").element_handle()
    return time.perf_counter() - start


def open_in_model_explorer(page: Page, model: Path) -> float:
    """From the page's request for the model. It draws the outermost groups only."""
    request = quote(json.dumps({"models": [{"url": str(model), "adapterId": "onnx_adapter"}]}))
    with before_the_model(), page.expect_request(lambda each: "send_command" in each.url):
        page.goto(f"{page.url.split('?')[0]}?data={request}&token={TOKEN}", wait_until="commit")
    start = time.perf_counter()
    page.locator("webgl-renderer canvas").first.element_handle()
    return time.perf_counter() - start


VIEWERS: dict[str, Callable[[Page, Path], float]] = {"Netron": open_in_netron, "Model Explorer": open_in_model_explorer}


def time_viewer(viewer: str, model: Path, limit: float) -> float | str:
    """The seconds in a fresh browser, or what went wrong."""
    with start_page(viewer, limit) as page:
        try:
            return VIEWERS[viewer](page, model)
        except BrowserTimeout:
            return f"over {limit:.0f} s"
        except Error:
            return "crashed"


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
