"""Ids and times in the forms that the API promises."""

import secrets
from datetime import datetime

from django.urls import register_converter
from django.urls.converters import StringConverter
from django.utils import timezone

ID_LENGTH = 20
ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"


def random_text(alphabet: str, length: int) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(length))


def new_id() -> str:
    """Return 100 random bits as lower-case letters and digits."""
    bits = secrets.randbits(5 * ID_LENGTH)  # at once, since each draw is a system call
    return "".join([ID_ALPHABET[bits >> 5 * place & 31] for place in range(ID_LENGTH)])


def whole_seconds(moment: datetime) -> datetime:
    return moment.replace(microsecond=0)


def this_second() -> datetime:
    return whole_seconds(timezone.now())


class IdConverter(StringConverter):
    """`<id:name>` in a route: nothing that a database would choke on gets as far as a query."""

    regex = "[0-9A-Za-z_-]{1,64}"


register_converter(IdConverter, "id")
