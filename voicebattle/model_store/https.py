"""Requests that trust the system's certificates, such as those that a school or an office adds."""

import ssl
from typing import Any

import requests
import truststore
from requests.adapters import HTTPAdapter


class _SystemTrust(HTTPAdapter):
    """Requests still adds its own bundle, or the one that REQUESTS_CA_BUNDLE names."""

    def __init__(self) -> None:
        super().__init__()
        self._context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def build_connection_pool_key_attributes(self, *args: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **named)
        return host, {**pool, "ssl_context": self._context}


def session() -> requests.Session:
    made = requests.Session()
    made.mount("https://", _SystemTrust())
    return made


def is_distrust(error: BaseException | None) -> bool:
    """Whether a refused certificate is behind an error, however deeply it is wrapped."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
