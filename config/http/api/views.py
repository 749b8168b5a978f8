"""The base of every API view."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.http.api import language, rates
from config.http.api.idempotency import Claim, answer_once, claim_of
from config.http.api.rates import EarlyCount
from config.http.api.rendering import Negotiation
from config.http.api.stray_query import refuse_stray_query


class ApiView(APIView):
    """Adds the caller's language, rate limits and idempotency keys.

    Handlers return structs, and raise `Problem`.
    """

    content_negotiation_class = Negotiation

    # Rates by method, counted for each player, or for each address without a token.
    # A write that names none spends "write".
    rates: ClassVar[Mapping[str, str]] = {}
    # False where the answer holds a token or a secret, or a repeat needs no help from here.
    remembers_answers: ClassVar[bool] = True
    # True for a POST that changes nothing, whose query can therefore do no harm.
    only_reads: ClassVar[bool] = False
    # True to count the rate while the token is looked up, which saves a round trip. It is for a
    # route that admits every player who has no sanction, and counts each by their id.
    counts_early: ClassVar[bool] = False

    early_count: EarlyCount | None = None
    _rate_headers: Mapping[str, str] = {}

    def perform_authentication(self, request: Request) -> None:
        if self.counts_early and rates.can_count_early() and (rate := self._rate_of(request)):
            self.early_count = EarlyCount(rate)
        language.prefer_callers(request)

    def check_throttles(self, request: Request) -> None:
        if self.early_count:
            self._rate_headers = self.early_count.spend(self.rate_caller(request))
        elif rate := self._rate_of(request):
            self._rate_headers = rates.spend(rate, self.rate_caller(request))

    def _rate_of(self, request: Request) -> str | None:
        method = request.method or ""
        method = "GET" if method == "HEAD" else method
        return self.rates.get(method, None if method in SAFE_METHODS else "write")

    def rate_caller(self, request: Request) -> str:
        return str(request.user.pk or rates.client_address(request))

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        asks = request.META.get("QUERY_STRING") and request.query_params
        if asks and request.method not in SAFE_METHODS and not self.only_reads:
            refuse_stray_query(self, request)
        posting = request.method == "POST" and hasattr(self, "post")
        if posting and self.remembers_answers and request.user.pk and (claim := claim_of(request)):
            self._post_once(claim)

    def _post_once(self, claim: Claim) -> None:
        """Wrap this instance's `post`, which DRF looks up after `initial`."""
        post = getattr(self, "post")  # noqa: B009 - only subclasses have it

        def post_once(request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
            def act() -> HttpResponse:
                answer = post(request, *args, **kwargs)
                response: HttpResponse = self.finalize_response(request, answer)
                return response.render() if isinstance(response, Response) else response

            return answer_once(owner=str(request.user.pk), claim=claim, act=act)

        self.post = post_once

    def finalize_response(
        self, request: Request, response: HttpResponseBase, *args: Any, **kwargs: Any
    ) -> Any:
        response.headers.setdefault("Cache-Control", "private, no-store")
        for name, value in self._rate_headers.items():
            response.headers.setdefault(name, value)
        return super().finalize_response(request, response, *args, **kwargs)  # type: ignore[arg-type]
