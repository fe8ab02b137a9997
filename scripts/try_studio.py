"""Starts the installed studio on this folder, and fetches each screen with its scripts, styles and fonts."""

import re
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from kitgen.studio.server import studio

NAMED_FILE = re.compile(r"""["(]((?:/static|/fonts|\.)/[\w.-]+)[")]""")


def main() -> None:
    fetch = build_opener(ProxyHandler({})).open
    with studio(Path(), port=0) as running:
        screens = ("", "table", "library", f"players/{running.workshop.players_key}/", "api/build")
        addresses = [running.address + screen for screen in screens]
        for address in addresses:
            body = fetch(address).read().decode(errors="replace")
            named = {urljoin(address, name) for name in NAMED_FILE.findall(body)}
            addresses += sorted(named - set(addresses))
    print(f"The studio served {len(addresses)} files.")


if __name__ == "__main__":
    main()
