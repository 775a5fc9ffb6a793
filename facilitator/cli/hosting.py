"""The commands that run the host."""

import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Final

import click
import gevent
from gevent.pool import Group

from facilitator.classroom.backup_schedule import back_up_regularly
from facilitator.classroom.recovery import checking_start, open_room, run_with_recovery
from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.staying_awake import stay_awake_in_lessons
from facilitator.classroom.room.teacher_devices import issue_ticket
from facilitator.cli.address import USUAL_PORT, address_option
from facilitator.cli.console import VOICE, data_option
from facilitator.kit.errors import HostFailure
from facilitator.language.languages import Language
from facilitator.language.phrasebook import N_
from facilitator.language.voice import Voice
from facilitator.storage.checkpoints import checkpoint_when_idle
from facilitator.storage.disk_reserve import is_full
from facilitator.storage.errors import NotSaved, StoreUnusable
from facilitator.storage.folder_lock import lock_folder
from facilitator.storage.installation import Installation
from facilitator.storage.store import Store
from facilitator.teaching.demo import create_demo
from facilitator.teaching.lessons.lesson_copies import migrate_lesson_copies
from facilitator.teaching.rehearsal import keep_bots_moving
from facilitator.web.app import create_app
from facilitator.web.server.http_server import EVERY_ADAPTER, Server
from facilitator.web.server.network import Network

DEMO_PORT: Final = 8742

_ = VOICE.gettext


@dataclass(frozen=True)
class Options:
    host: str
    port: int | None
    address: str | None
    no_browser: bool
    held_back: bool = False
    """Whether to warn the teacher of the firewall's question before listening to the network."""
    on_start: Callable[[Server, Callable[[], None]], None] | None = None
    """Is given the server, and a function that opens the teacher's page again."""


def host_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--host", default=EVERY_ADAPTER, help=_("The IP address to listen on.")),
        click.option("--port", type=click.IntRange(0, 65535), help=_("The port to listen on.")),
        address_option,
        click.option("--no-browser", is_flag=True, help=_("Do not open the browser.")),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command(help=_("Run the host and open the teacher’s page. This is the default."))
@host_options
@data_option
def serve(data: Path, **options: Any) -> None:
    host_on_folder(data, Options(**options))


def host_on_folder(data: Path, options: Options) -> None:
    def start_upkeep(room: Classroom, tasks: Group) -> None:
        tasks.spawn(back_up_regularly, room.store)
        tasks.spawn(checkpoint_when_idle, room.store)
        tasks.spawn(keep_bots_moving, room, Random(), in_any_class=False)

    try:
        run_with_recovery(data, lambda: _run(data, options, USUAL_PORT, start_upkeep))
    except (NotSaved, StoreUnusable) as error:
        if is_full(data):
            raise HostFailure("disk_full_at_start", folder=data) from error
        raise


@click.command(help=_("Run the host with a sample class that bots are playing."))
@host_options
@click.option("--data", type=click.Path(path_type=Path), hidden=True, expose_value=False)
def demo(**options: Any) -> None:
    """Runs the host on a temporary folder. It accepts --data, but leaves that folder alone."""

    def start_bots(room: Classroom, tasks: Group) -> None:
        create_demo(room, _("Finished demo"), _("Demo"), Random())
        tasks.spawn(keep_bots_moving, room, Random(), in_any_class=True)

    with TemporaryDirectory(prefix="facilitator-demo-", ignore_cleanup_errors=True) as folder:
        _run(Path(folder), Options(**options), DEMO_PORT, start_bots)


def _run(
    folder: Path, options: Options, usual: int, prepare: Callable[[Classroom, Group], None]
) -> None:
    with closing(Store(folder)) as store, lock_folder(folder) as alone, ExitStack() as cleanup:
        if not alone:
            local = Installation(store).get("local_address") or ""
            _open_teachers_page(store, local, options, N_("Facilitator is already running."))
            return
        with checking_start(store):
            installation = Installation(store)
            server = cleanup.enter_context(_listen(installation, options, usual))
            port = server.port
            only_address = (
                None if options.host == EVERY_ADAPTER else f"http://{options.host}:{port}"
            )
            network = Network(port, fixed=options.address or only_address)
            migrate_lesson_copies(store)
            room = open_room(store, network.address(installation))
        tasks = Group()
        # They must not use the store once it is closed. Quitting does not wait for a backup.
        cleanup.callback(tasks.kill, block=False)
        prepare(room, tasks)
        app = create_app(room, network)

        def open_page() -> None:
            running = N_("Facilitator is running. Keep this window open; Ctrl-C stops it.")
            _open_teachers_page(store, server.local_address, options, running)

        open_page()
        if options.on_start:
            options.on_start(server, open_page)
        # Windows is kept awake by a thread, and the process cannot end until that is let go.
        staying_awake = gevent.spawn(stay_awake_in_lessons, room)
        try:
            server.serve_until_stopped(app)
        finally:
            staying_awake.kill()


@contextmanager
def _listen(installation: Installation, options: Options, usual: int) -> Iterator[Server]:
    """Takes the port that printed cards hold. If it is taken, the next start tries it again."""
    remembered = installation.get("wanted_port") or installation.get("port") or usual
    wanted = int(remembered) if options.port is None else options.port
    with closing(Server(options.host, wanted, held_back=options.held_back)) as server:
        if wanted not in (0, server.port):
            taken = N_("Port {wanted} is taken, so port {port} is used.")
            _announce(taken, wanted=wanted, port=server.port)
        installation.set("wanted_port", str(wanted or server.port))
        installation.set("port", str(server.port))
        installation.set("local_address", server.local_address)
        yield server


def _open_teachers_page(store: Store, address: str, options: Options, status: str) -> None:
    # The ticket comes first: on a full disk it fails, and the host must not be called running.
    link = f"{address}/sign-in/{issue_ticket(store)}"
    _announce(status)
    _announce(N_("The teacher’s link, good for one use:"))
    click.echo(link)
    if not options.no_browser:
        # Opening a browser can block until it is closed.
        threading.Thread(target=webbrowser.open, args=[link]).start()


def _announce(message: str, **values: object) -> None:
    """Prints in both languages, as a double-clicked window may not know the teacher's."""
    for language in Language:
        click.echo(Voice(language).gettext(message, **values))
