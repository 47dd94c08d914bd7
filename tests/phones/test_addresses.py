import pytest

from game.phones.addresses import Adapter, Wanted, likeliest_first, parse_wanted, this_pc

A_DEVELOPERS_PC = [
    Adapter("vEthernet (WSL)", "172.20.16.1"),
    Adapter("Ethernet 2", "192.168.56.1"),
    Adapter("tun0", "10.8.0.6"),
    Adapter("Ethernet", "203.0.113.9"),
    Adapter("Ethernet 3", "169.254.3.4"),
    Adapter("Wi-Fi", "10.0.0.17"),
]


def test_real_adapters_come_first_and_public_ones_never():
    assert likeliest_first(A_DEVELOPERS_PC) == [
        "10.0.0.17",
        "192.168.56.1",
        "10.8.0.6",
        "172.20.16.1",
    ]


def test_the_address_that_worked_comes_first():
    assert likeliest_first(A_DEVELOPERS_PC, "10.8.0.6")[0] == "10.8.0.6"


def test_this_pcs_list_has_no_loopback_address():
    assert [each for each in this_pc() if each.address.startswith("127.")] == []


def test_an_address_may_come_with_a_port():
    assert parse_wanted("10.1.2.3") == Wanted("10.1.2.3", None)
    assert parse_wanted("127.0.0.1:0") == Wanted("127.0.0.1", 0)


@pytest.mark.parametrize(
    "text",
    ["0.0.0.0", "203.0.113.9", "172.32.0.1", "localhost", "::1", "10.0.0.1:65536", "10.1", ""],
)
def test_any_other_is_refused(text):
    with pytest.raises(ValueError):
        parse_wanted(text)
