"""The listening socket, served by a thread of its own that hands messages to the main one."""

import asyncio
import logging
import socket
import threading
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from gemyahoo.web import site
from gemyahoo.web.allowance import BYTES_A_SECOND, POINTS_A_SECOND, Allowance, cost_of
from gemyahoo.web.connection import Connection, Farewell, hang_up
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.messages import MAX_BYTES, BadMessage, Hello, Message, read_message

MAX_STRANGERS = 64
"""Connections that have shown no secret yet. One more pushes another out, so that a guest always gets in."""
STRANGER_SECONDS = 10
_PING_SECONDS = 10

# The library's log would quote what is sent, secrets included.
_NO_LOG = logging.Logger("guests", logging.CRITICAL + 1)


@dataclass(frozen=True)
class Left:
    """The last that is heard of a connection."""


class Server:
    def __init__(
        self,
        address: tuple[str, int],
        guest_list: GuestList,
        public_url: str | None,
        wake: Callable[[], None],
    ) -> None:
        """Listens at once; raises `OSError`. `wake` is called, on the server's thread, when there is news."""
        self.guest_list = guest_list
        self.news: deque[tuple[Connection, Message | Left]] = deque()
        self._public_url, self._wake = public_url, wake
        self._strangers: dict[ServerConnection, str] = {}
        self._allowances: dict[str, Allowance] = {}
        self._connections: dict[str, Connection] = {}
        family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        listener = socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
        self.port: int = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._farewell: asyncio.Future[Farewell] = self._loop.create_future()
        self._port_is_free = threading.Event()
        threading.Thread(target=self._run, args=[listener], name="guests", daemon=True).start()

    def close(self, why: Farewell) -> None:
        """Waits until the port is free, but for no browser."""
        self._loop.call_soon_threadsafe(self._farewell.set_result, why)
        self._port_is_free.wait(1)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        # With the widest window, a frame is packed against the one before it.
        deflate = ServerPerMessageDeflateFactory(client_max_window_bits=12, compress_settings={"level": 7})
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=self._connection_class(),
            process_request=lambda _, request: site.answer(request, self._public_url),
            compression=None,
            extensions=[deflate],
            max_size=MAX_BYTES,
            open_timeout=STRANGER_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            server_header=None,
            logger=_NO_LOG,
        )
        why = await self._farewell
        server.server.close()
        self._port_is_free.set()
        for stranger in list(self._strangers):
            stranger.transport.abort()
        for connection in self._connections.values():
            connection.close(why)
        server.close(close_connections=False)
        await server.wait_closed()

    def _connection_class(self) -> type[ServerConnection]:
        """Its guards act before the library has made anything of what comes: headers, pings, fragments."""
        note_stranger = self._note_stranger

        class Connection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._bytes = Allowance(BYTES_A_SECOND, self.loop.time())
                note_stranger(self)

            def data_received(self, data: bytes) -> None:
                if self._bytes.covers(len(data), self.loop.time()):
                    super().data_received(data)
                else:
                    self.transport.abort()

        return Connection

    def _note_stranger(self, websocket: ServerConnection) -> None:
        """The address with the most connections loses its oldest, so a flood pushes out only itself."""
        strangers = self._strangers
        strangers[websocket] = (websocket.remote_address or [""])[0]
        websocket.connection_lost_waiter.add_done_callback(lambda _: strangers.pop(websocket, None))
        if len(strangers) > MAX_STRANGERS:
            [(busiest, _)] = Counter(strangers.values()).most_common(1)
            oldest = next(each for each, address in strangers.items() if address == busiest)
            del strangers[oldest]
            oldest.transport.abort()

    async def _attend(self, websocket: ServerConnection) -> None:
        try:
            async with asyncio.timeout(STRANGER_SECONDS):
                hello = read_message(await websocket.recv())
            if not isinstance(hello, Hello):
                raise BadMessage("the first message is a hello")
            if refusal := self.guest_list.refusal(hello.secret):
                await hang_up(websocket, refusal)
            else:
                await self._converse(websocket, hello)
        except BadMessage as fault:
            await hang_up(websocket, Farewell.ABUSE, str(fault))
        except (ConnectionClosed, TimeoutError):
            websocket.transport.abort()

    async def _converse(self, websocket: ServerConnection, hello: Hello) -> None:
        self._charge(hello.secret, hello)
        self._strangers.pop(websocket, None)
        if earlier := self._connections.get(hello.secret):
            earlier.close(Farewell.ELSEWHERE)
        connection = self._connections[hello.secret] = Connection(websocket, hello.secret, self._wake)
        writer = asyncio.create_task(connection.write())
        try:
            self._hand_over(connection, hello)
            async for raw in websocket:
                if isinstance(message := read_message(raw), Hello):
                    raise BadMessage("only the first message is a hello")
                self._charge(hello.secret, message)
                self._hand_over(connection, message)
        finally:
            writer.cancel()
            if self._connections.get(hello.secret) is connection:
                del self._connections[hello.secret]
            self._hand_over(connection, Left())

    def _charge(self, secret: str, message: Message) -> None:
        """The allowance is the seat's, so connecting again does not fill it."""
        now = self._loop.time()
        if not self._allowances.setdefault(secret, Allowance(POINTS_A_SECOND, now)).covers(
            cost_of(message), now
        ):
            raise BadMessage("too many messages")

    def _hand_over(self, connection: Connection, message: Message | Left) -> None:
        self.news.append((connection, message))
        self._wake()
