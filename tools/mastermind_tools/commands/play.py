"""`mastermind play`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from mastermind_tools.page import site
from mastermind_tools.plugins import plugins_option


@click.command()
@click.option(
    "--export",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the page as a static site instead.",
)
@click.option(
    "--image",
    "images",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="With --export: offer this image from `mastermind uf2`. May be repeated.",
)
@plugins_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"Default: {site.USUAL_PORT}, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def play(
    folder: Path | None,
    images: tuple[Path, ...],
    plugins: dict[str, bytes],
    port: int | None,
    no_browser: bool,
) -> None:
    """Play, install and set up the module in a browser, on the real firmware."""
    if folder:
        site.export(folder, images, plugins)
        click.echo(f"Wrote the site to {folder}. Any static web server can serve it.")
        return
    if images:
        raise click.UsageError("--image puts an image into a site, so add --export DIR.")
    with site.open_server(port, plugins) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"The module is at {address} (Ctrl-C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
