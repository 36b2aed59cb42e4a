"""The real server, on loopback."""

import contextlib
import http.client
import json
import re
import shutil
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.command import TEXT
from tests.support.phones import Socket
from tests.support.room import until
from voicebattle.errors import DeviceError
from voicebattle.languages import language
from voicebattle.phones import addresses
from voicebattle.phones.addresses import Address
from voicebattle.phones.serving import html_pages, limits
from voicebattle.phones.serving.server import Server


@pytest.fixture
def server():
    taken = []
    with contextlib.closing(
        Server(Address("127.0.0.1", 0), lambda *given: taken.append(given))
    ) as made:
        made.taken = taken
        yield made


def get(server, path="/", method="GET", body=None, **headers):
    with contextlib.closing(http.client.HTTPConnection(*server.address, timeout=20)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read().decode()
        return response


def socket_to(server, **options):
    options = {"origin": f"http://{server.address}", "proxy": None} | options
    return connect(f"ws://{server.address}/socket", **options)


def test_it_serves_the_page_and_nothing_else_and_forbids_all_that_is_not_its_own(server):
    page = get(server)
    assert page.status == 200 and "default-src 'none'" in page.getheader("Content-Security-Policy")
    assert get(server, "/scripts/main.js").getheader("Content-Type").startswith("text/javascript")
    assert [get(server, path).status for path in ("/../server.py", "/%2e%2e/", "/x")] == [404] * 3
    assert get(server, method="POST").status == 405


def test_the_page_and_its_errors_follow_the_language_and_its_words_are_escaped(server, tmp_path):
    folder = shutil.copytree(language.ENGLISH, tmp_path / "es")
    for name, old, new in (
        ("language.toml", "en-GB", "es-ES"),
        ("screens/phone_page.ftl", "= Looking for the game…", '= <b>"Únete"'),
        ("screens/phone.ftl", "Not Found", "No existe"),
    ):
        text = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    assert 'lang="en"' in get(server).body and "404: Not Found" in get(server, "/x").body
    english = language.current()
    language.use(language.Language(folder))
    try:
        page, error = get(server, "/index.html").body, get(server, "/x").body
    finally:
        language.use(english)
    assert 'lang="es"' in page and ">&lt;b&gt;&quot;Únete&quot;</h1>" in page and "<b>" not in page
    assert 'lang="es"' in error and "404: No existe" in error


def test_the_page_uses_every_fixed_word_and_no_other():
    source = "".join(path.read_text() for path in html_pages.FOLDER.rglob("*.[hj]*"))
    used = set(
        re.findall(r"""(?:data-(?:word|label|placeholder)=|word\(|words\[)["'](\w+)""", source)
    )
    screens = ("code", "sides", "waiting", "elsewhere", "off", "ended", "lost")
    assert used | {f"heading_{screen}" for screen in screens} == set(html_pages.words())


def post(server, step, token="", body="", **headers):
    headers = {"Origin": f"http://{server.address}", "Link-Token": token} | headers
    return get(server, f"/link/{step}", "POST", body, **{k: v for k, v in headers.items() if v})


def test_plain_requests_carry_messages_views_and_sounds(server):
    token = post(server, "open").body
    assert len(token) >= 43 and post(server, "send", token, '{"do": "stir"}').status == 200
    ((link, given),) = server.taken
    assert given == {"do": "stir"} and link.peer == "127.0.0.1"
    link.show({"number": 1})
    link.show({"number": 2})
    link.play(b"RIFF")
    link.end()
    assert json.loads(post(server, "wait", token).body) == {"number": 2}
    assert post(server, "wait", token).getheader("Content-Type") == "audio/wav"
    assert post(server, "wait", token).status == post(server, "send", token, "{}").status == 404
    assert until(lambda: server.taken[1:], "the end") == [(link, None)]


def test_plain_requests_pass_the_same_checks_as_a_socket(server):
    token = post(server, "open").body
    for step in ("open", "send", "wait"):
        for wrong in (
            {"Origin": ""},
            {"Origin": "http://elsewhere.example"},
            {"Host": "a.example"},
        ):
            assert post(server, step, token, "{}", **wrong).status == 403
        assert get(server, f"/link/{step}", Origin=f"http://{server.address}").status == 405
    assert [post(server, step, "a guess", "{}").status for step in ("send", "wait")] == [404, 404]
    with contextlib.suppress(ConnectionError):
        assert post(server, "send", token, json.dumps({"words": "x" * 2049})).status == 400
    assert post(server, "send", token, "[]").status == 400
    assert post(server, "send", token, "{}").status == 404
    assert all(given is None for _, given in server.taken)
    opened = [post(server, "open").status for _ in range(limits.MOST_FROM_ONE + 1)]
    assert opened == [200] * limits.MOST_FROM_ONE + [429]


def test_a_link_of_plain_requests_ends_when_its_page_goes(server, monkeypatch):
    with contextlib.closing(http.client.HTTPConnection(*server.address)) as held:
        headers = {"Origin": f"http://{server.address}", "Link-Token": post(server, "open").body}
        held.request("POST", "/link/wait", headers=headers)
        get(server)  # By now the other has been taken up.
    until(lambda: len(server.taken) == 1, "the request's end", limits.IDLE / 2)
    monkeypatch.setattr(limits, "IDLE", 0.01)
    post(server, "open")
    until(lambda: len(server.taken) == 2, "the link to lapse")
    assert [given for _, given in server.taken] == [None, None]


def test_host_and_origin_are_checked(server):
    port = server.address.port
    assert get(server, Host=f"localhost:{port}").status == 200
    assert get(server, Host=f"elsewhere.example:{port}").status == 403
    assert get(server, Origin="http://elsewhere.example").status == 403
    for origin in (None, "null", "http://elsewhere.example", f"http://127.0.0.1:{port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            socket_to(server, origin=origin)
    assert server.taken == []


@pytest.mark.parametrize("message", ["x" * 2049, "{", "[]", b"\xff", "[" * 2000])
def test_a_message_that_is_too_large_or_no_message_ends_the_connection(server, message):
    with socket_to(server) as phone, pytest.raises(ConnectionClosed):
        phone.send(message)
        phone.recv(20)
    assert all(given is None for _, given in server.taken)


def test_a_flood_ends_the_connection(server):
    now = [0.0]
    server.rate = limits.RateLimit(lambda: now[0])
    with socket_to(server) as phone, pytest.raises(ConnectionClosed):
        for _ in range(limits.BURST):
            phone.send("{}")
        phone.recv(20)
    assert get(server).status == 429
    now[0] += 1
    assert get(server).status == 200


def test_connections_are_limited_and_their_places_come_back(server):
    with contextlib.ExitStack() as stack:
        for _ in range(limits.MOST_FROM_ONE):
            stack.enter_context(socket_to(server))
        with socket.create_connection(server.address, 20) as one_more:
            assert one_more.recv(1) == b""
    until(lambda: len(server.taken) == limits.MOST_FROM_ONE, "the connections to end")
    assert get(server).status == 200


def test_a_phone_that_does_not_read_holds_nobody_up_and_later_gets_the_latest(server):
    with socket_to(server, max_queue=1, max_size=None) as slow, socket_to(server) as quick:
        for count, phone in enumerate((slow, quick), 1):
            phone.send("{}")
            until(lambda: len(server.taken) == count, "the message")  # noqa: B023
        for number in range(100):
            server.taken[0][0].show({"number": number, "bulk": "x" * 500_000})
            server.taken[1][0].show({"number": number})
            assert json.loads(quick.recv(20)) == {"number": number}
        numbers = [json.loads(slow.recv(20))["number"]]
        while numbers[-1] < 99:
            numbers.append(json.loads(slow.recv(20))["number"])
        assert len(numbers) < 60


def test_a_phone_joins_over_a_real_socket_and_phones_off_closes_the_port(table):
    game, lock = table("game one", "two players"), threading.Lock()

    def one_at_a_time(job, *given):
        with lock:
            job(*given)

    game.seat.phones.call = one_at_a_time
    phone = Socket(game.address).join(game.code, 2)
    assert phone.type("C8 enter") == "Pattern C8."
    one_at_a_time(game.say, "phones off", "yes")
    phone.next()
    phone.socket.close()
    assert phone.view["screen"] == "off"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(addresses.parse(game.address))


def adapters(monkeypatch, *found):
    made = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in found
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)


NO_HOME = (
    ("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("eth1", "203.0.113.5"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"), ("en1", ("fe80::1", 0, 0)),
    ("en2", "169.254.3.4"),
)  # fmt: skip


def test_its_address_is_the_home_networks_and_with_none_it_says_so(monkeypatch, play):
    adapters(monkeypatch, *NO_HOME, ("eth0", "10.1.2.3"), ("wlan0", "192.168.1.20"))
    assert addresses.own_host() == "192.168.1.20"
    adapters(monkeypatch, *NO_HOME)
    with pytest.raises(DeviceError):
        addresses.own_host()
    assert "not on a home network" in play().say("phones on")


def test_a_usual_port_that_is_taken_is_passed_over(monkeypatch, play):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(addresses, "own_host", lambda: "127.0.0.1")
        monkeypatch.setattr(addresses, "USUAL_PORTS", (other.getsockname()[1], 0))
        assert "Phones are on" in play().say("phones on")


@pytest.mark.parametrize(
    "address",
    ["0.0.0.0:1989", "203.0.113.5:80", "example.com", "127.0.0.1:x", "127.0.0.1:70000", ""],
)
def test_an_address_that_is_not_at_home_is_refused_before_anything_listens(run, address):
    done = run("play", *TEXT, "--phones-address", address)
    assert done.returncode == 2 and "such as 192.168.1.20:1989" in done.stdout + done.stderr


def test_an_address_that_is_taken_is_named_and_the_game_goes_on(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        address = f"127.0.0.1:{other.getsockname()[1]}"
        done = run("companion", *TEXT, "--phones-address", address, lines=["game one"])
    assert f"cannot serve phones at {address}" in done.stdout and "Select players" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_with_phones_off_none_of_their_libraries_is_loaded():
    script = (
        "import sys; from voicebattle.cli import main; main(['play', *sys.argv[1:]]); "
        "print(sorted({'tornado', 'segno', 'ifaddr'} & sys.modules.keys()))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", script, *TEXT], input="quick game", text=True
    )
    assert "battle stations" in said and said.endswith("[]\n")
