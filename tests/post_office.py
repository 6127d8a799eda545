"""A mail server on loopback. Sending mail is the job whose arrival the tests can see."""

import threading
from email import message_from_bytes, policy
from socketserver import StreamRequestHandler, ThreadingTCPServer


class Clerk(StreamRequestHandler):
    def handle(self):
        self.server.is_visited.set()
        self.server.is_open.wait()
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                mail = message_from_bytes(b"".join(iter(self.rfile.readline, b".\r\n")), policy=policy.default)
                self.server.subjects.append(mail["Subject"])
            self.wfile.write(b"250 ok\r\n")


class PostOffice(ThreadingTCPServer):
    """While `is_open` is cleared, it keeps a sender waiting in the middle of its job."""

    daemon_threads = True

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Clerk)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"smtp://127.0.0.1:{self.server_address[1]}"
        self.subjects, self.is_visited, self.is_open = [], threading.Event(), threading.Event()
        self.is_open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.is_open.set()
        self.shutdown()
        self.server_close()
