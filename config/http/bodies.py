"""Reads a request's body into a typed struct, or says exactly what is wrong with it."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Struct
from rest_framework.request import Request

from config.http.problems import FieldError, Problem

MAX_DEPTH = 8
MAX_NUMBER = 2**53
MAX_ERRORS = 10

_TYPE_WORDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a fraction",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


class Body(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of every request body."""


B = TypeVar("B", bound=Body)


def read_text(request: Request) -> str:
    try:
        text = request.body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _malformed("The body is not UTF-8.") from None
    if "\0" in text:
        raise _malformed("The body holds a NUL character.")
    return text


def read_body(request: Request, kind: type[B]) -> B:
    """Read the body as JSON whatever its content type says. No body at all is an empty object."""
    data = _read_json(read_text(request).strip() or "{}")
    for name in _defaulted(kind) & data.keys():
        if data[name] is None:  # as generated clients send a field that was not set
            del data[name]
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        errors = list(_field_errors(data, kind, ""))[:MAX_ERRORS]
        detail = " ".join(each.detail for each in errors) or str(error)
        raise Problem(400, "invalid_request", detail, errors=errors) from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known word, or all of them if none is near."""
    choices = list(known)
    if nearest := get_close_matches(word[:40].strip().lower(), choices, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(choices)}." if choices else "None is expected."


@cache
def _defaulted(kind: type[Body]) -> frozenset[str]:
    """Return the optional fields, but for a PATCH's, where null is not the same as absent."""
    fields = msgspec.structs.fields(kind)
    return frozenset(
        each.encode_name
        for each in fields
        if not each.required and each.default is not msgspec.UNSET
    )


def _read_fraction(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = msgspec.json.Decoder(float_hook=_read_fraction)


def _malformed(detail: str) -> Problem:
    return Problem(400, "invalid_request", detail)


def _too_deep() -> Problem:
    return _malformed(f"The body is nested more than {MAX_DEPTH} levels deep.")


def _read_json(text: str) -> dict[str, Any]:
    try:
        data = _DECODER.decode(text)
    except RecursionError:
        raise _too_deep() from None
    except msgspec.DecodeError as error:
        raise _malformed(f"The body cannot be read as JSON: {error}.") from None
    if not isinstance(data, dict):
        raise _malformed("The body must be a JSON object, in braces.")
    _check_values(data, MAX_DEPTH)
    return data


def _check_values(value: object, depth_left: int) -> None:
    if isinstance(value, str):
        if "\0" in value:
            raise _malformed("The body holds a NUL character.")
    elif isinstance(value, dict | list):
        if not depth_left:
            raise _too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_values(item, depth_left - 1)
    elif isinstance(value, int | float) and abs(value) > MAX_NUMBER:
        raise _malformed(f"The body holds a number beyond {MAX_NUMBER}.")


def _field_errors(data: dict[str, Any], kind: type[Struct], prefix: str) -> Iterator[FieldError]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for name in [name for name in data if name not in fields][:MAX_ERRORS]:
        path = prefix + name[:40]
        yield FieldError(path, f"There is no field '{path}'. {suggestion(name, fields)}")
    for name, field in fields.items():
        path = prefix + name
        if name not in data:
            if field.required:
                yield FieldError(path, f"'{path}' is required.")
        elif isinstance(data[name], dict) and (inner := _body_in(field.type)):
            yield from _field_errors(data[name], inner, f"{path}.")
        else:
            try:
                msgspec.convert(data[name], field.type)
            except msgspec.ValidationError as error:
                yield FieldError(path, f"'{path}': {_in_plain_words(str(error))}.")


def _body_in(annotation: object) -> type[Body] | None:
    for each in (annotation, *get_args(annotation)):
        if isinstance(each, type) and issubclass(each, Body):
            return each
    return None


def _in_plain_words(message: str) -> str:
    """Reword msgspec's "Expected `int | null`, got `str`" for someone who never saw Python."""
    message = re.sub(
        r"`(\w+)(?: \| null)?`", lambda found: _TYPE_WORDS.get(found[1], found[1]), message[:200]
    )
    message = re.sub(r" - at `\$\[(\d+)\][^`]*`", r", at index \1", message)
    message = message.replace(">=", "of at least").replace("<=", "of at most")
    return (message[0].lower() + message[1:]).replace("of length of", "with a length of")
