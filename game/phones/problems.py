"""Why phones cannot reach the game."""

from enum import Enum

from game.i18n import N_, _


class NetworkProblem(Enum):
    NO_NETWORK = N_("This PC is on no home network. Join the guests' Wi-Fi, and try again.")
    NOT_THIS_PC = N_("This PC does not have the address {address}.")
    PORT_TAKEN = N_("Port {port} is taken by another program. Close it, and try again.")
    FORBIDDEN = N_("The system does not let the game listen at {address}:{port}.")
    LOST = N_("This PC has lost its network, so phones cannot reach it. The keyboard still works.")


class NetworkError(Exception):
    def __init__(self, problem: NetworkProblem, address: str = "", port: int = 0) -> None:
        super().__init__(problem.name)
        self.problem, self.address, self.port = problem, address, port

    def explain(self) -> str:
        return _(self.problem.value).format(address=self.address, port=self.port)
