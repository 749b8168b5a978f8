import select
from typing import Any

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Pass over pooled connections that the server has hung up on.

        `CONN_HEALTH_CHECKS` would cost every request a round trip, and pause after each dead one.
        """
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or not _has_hung_up(connection.fileno()):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _has_hung_up(socket: int) -> bool:
    """The server has nothing to say on an idle connection, except goodbye."""
    poll = select.poll()
    poll.register(socket, select.POLLIN)
    return bool(poll.poll(0))
