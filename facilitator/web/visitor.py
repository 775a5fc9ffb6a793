"""Who is asking: the device behind a request, and the language it reads."""

import secrets
from dataclasses import dataclass
from typing import Final

from flask import current_app, request, session

from facilitator.classroom.classroom import Classroom
from facilitator.classroom.teachers import Device
from facilitator.language.languages import Language, preferred_language
from facilitator.language.voice import Voice
from facilitator.language.wordings import Wording

CLASSROOM: Final = "facilitator.classroom"


@dataclass(frozen=True)
class Visitor:
    device: Device
    language: Language
    csrf_token: str
    join_key: str | None
    """The key of the QR code that it scanned last."""

    def voice(self, room: Classroom) -> Voice:
        wording = room.period.activity.heading.wording if room.period else Wording.CLASSROOM
        return Voice(self.language, wording)

    def may_see(self, room: Classroom, table: int) -> bool:
        """Those who hold a seat stay in when the teacher changes the key."""
        seated = room.period is not None and room.period.holdings.table_of(self.device) == table
        return seated or self.join_key == room.installation.join_key


def classroom() -> Classroom:
    room: Classroom = current_app.extensions[CLASSROOM]
    return room


def visitor() -> Visitor:
    if "device" not in session:
        session.permanent = True
        session.update(device=secrets.token_urlsafe(16), csrf_token=secrets.token_urlsafe(16))
    asked_for = [session.get("language", ""), *request.accept_languages.values()]
    language = preferred_language(asked_for)
    return Visitor(session["device"], language, session["csrf_token"], session.get("join_key"))


def voice(wording: Wording | None = None) -> Voice:
    """In the visitor's language. The wording is the running activity's, unless one is given."""
    who = visitor()
    return Voice(who.language, wording) if wording else who.voice(classroom())
