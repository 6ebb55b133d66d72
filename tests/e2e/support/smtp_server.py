"""An SMTP server on loopback. It prints its port, then a line of JSON for each connection that ends.

Given a certificate and its key, it offers STARTTLS. It takes a password with or without TLS, and
refuses every letter to full@example.org.
"""

import asyncio
import json
import logging
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult


class Connection(SMTP):
    def __init__(self, tls):
        self.seen = {}
        super().__init__(
            self, hostname="mail", tls_context=tls, auth_require_tls=False, authenticator=self.log_in
        )

    def log_in(self, _server, session, _envelope, _mechanism, login):
        self.seen.update(login=[part.decode() for part in login], tls=bool(session.ssl))
        return AuthResult(success=True)

    async def handle_DATA(self, _server, session, envelope):
        if envelope.rcpt_tos == ["full@example.org"]:
            return "552 Mailbox full"
        self.seen.update(greeting=session.host_name, letter=envelope.content.decode())
        return "250 OK"

    def connection_lost(self, error):
        print(json.dumps(self.seen), flush=True)
        super().connection_lost(error)


async def main(files):
    tls = None
    if files:
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(*files)
    server = await asyncio.get_running_loop().create_server(lambda: Connection(tls), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


logging.disable()
asyncio.run(main(sys.argv[1:]))
