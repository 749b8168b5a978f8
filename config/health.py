"""`/healthz` (this process answers), `/readyz` (so does all that it needs) and `/metrics`."""

import time

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase

from config import metrics
from config.http.middleware import Handler
from config.http.problems import FieldError, Problem
from config.reachability import broker_trouble
from games.clocks import service

SILENT_WORKERS_SECONDS = 10
# Anyone may ask, and each look at the broker opens a connection.
TRUST_BROKER_SECONDS = 1.0


class Probes:
    """A middleware, because probes come by bare address and plain HTTP, which routes refuse."""

    def __init__(self, get_response: Handler) -> None:
        self._get_response = get_response
        self._broker_trusted_until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        match request.path_info.removesuffix("/"):
            case "/healthz":
                response: HttpResponse = JsonResponse({"status": "ok"})
            case "/readyz":
                response = self._readiness()
            case "/metrics":
                response = metrics.answer(request)
            case _:
                return self._get_response(request)
        response["Cache-Control"] = "no-store"
        response["Content-Length"] = len(response.content)
        # Django would log every failed probe as an error.
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response

    def _readiness(self) -> HttpResponse:
        faults = []
        try:
            if time.time() - service.read().worker_beat > SILENT_WORKERS_SECONDS:
                faults.append(FieldError("workers", "No clock worker has swept lately."))
        except DatabaseError:
            faults.append(FieldError("database", "The database does not answer."))
        if not self._broker_answers():
            faults.append(FieldError("broker", "The broker does not answer."))
        if faults:
            detail = " ".join(fault.detail for fault in faults)
            return Problem(503, "unavailable", detail, errors=faults).response()
        return JsonResponse({"status": "ok", "database": "ok", "broker": "ok", "workers": "ok"})

    def _broker_answers(self) -> bool:
        if time.monotonic() >= self._broker_trusted_until:
            if broker_trouble():
                return False
            self._broker_trusted_until = time.monotonic() + TRUST_BROKER_SECONDS
        return True
