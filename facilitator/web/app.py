"""The application factory."""

from datetime import timedelta
from typing import Final

from flask import Flask

from facilitator.classroom.classroom import Classroom
from facilitator.web import door, lesson, student, teacher
from facilitator.web.guards import guard
from facilitator.web.network import Network
from facilitator.web.sockets import attach_sockets
from facilitator.web.teacher.connection import NETWORK
from facilitator.web.visitor import CLASSROOM

LARGEST_UPLOAD: Final = 5_000_000


def create_app(room: Classroom, network: Network | None = None) -> Flask:
    """With no network, the classroom's address stays as it is."""
    app = Flask(__name__)
    app.extensions[NETWORK] = network or Network(0, fixed=room.address)
    app.extensions[CLASSROOM] = room
    app.config.update(
        SECRET_KEY=room.installation.secret,
        # Cookies ignore the port, so two hosts on one laptop need different names.
        SESSION_COOKIE_NAME=f"facilitator-{room.installation.id}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        MAX_CONTENT_LENGTH=LARGEST_UPLOAD,
    )
    guard(app)
    for blueprint in (door.blueprint, student.blueprint, lesson.blueprint):
        app.register_blueprint(blueprint)
    for blueprint in teacher.BLUEPRINTS:
        app.register_blueprint(blueprint, url_prefix="/teacher")
    attach_sockets(app, room, [student.PLAY, *teacher.LIVE_PAGES])
    return app
