"""Two players bid for a side. Whoever will take it with the fewest points plays it."""

from random import Random

from engine.actions import Intent, Offer, Prompt
from engine.armies import with_budget
from engine.orders import Choose, IllegalOrder, Order, Pass
from engine.setup import Scenario

STEPS = 20  # into which the budget is divided
NERVE = (0.8, 1.0)  # the share of the budget down to which the AI will go


def side_to_bid_for(scenario: Scenario) -> int | None:
    sides = enumerate(scenario.sides)
    return next((number for number, side in sides if side.budget and side.budget.bid), None)


class Auction:
    """Player 0 holds the side at its full budget, and player 1 is the first to undercut."""

    def __init__(self, scenario: Scenario, side: int) -> None:
        budget = scenario.sides[side].budget
        assert budget, "the side has no budget"
        self._scenario, self.side, self._full = scenario, side, budget.points
        self.holder, self.points, self._open = 0, budget.points, True

    @property
    def prompt(self) -> Prompt[int | None] | None:
        """Its `side` is the player to bid. None once the bidding is over."""
        step = max(self._full // STEPS, 1)
        bids = range(self.points - step, 0, -step)
        if not self._open or not bids:
            return None

        def accept(order: Order) -> int | None:
            if isinstance(order, Choose) and order.option in map(str, bids):
                return int(order.option)
            if isinstance(order, Pass):
                return None
            raise IllegalOrder(f"Bid {bids[0]} points or fewer, in steps of {step}, or pass.")

        name = self._scenario.sides[self.side].name
        question = f"Your opponent will play {name} with {self.points} points. Will you with fewer?"
        offers = [Offer(f"{bid} points", Intent.OTHER, Choose(str(bid))) for bid in bids]
        return Prompt(1 - self.holder, question, accept, Pass(), "Pass", lambda _: offers)

    def answer(self, order: Order) -> None:
        """Raises `IllegalOrder`, having changed nothing."""
        if not (prompt := self.prompt):
            raise IllegalOrder("The bidding is over.")
        if (bid := prompt.accept(order)) is None:
            self._open = False
        else:
            self.holder, self.points = prompt.side, bid

    def advice(self, chance: Random) -> Order:
        """The AI's answer."""
        bid = self.points - max(self._full // STEPS, 1)
        return Choose(str(bid)) if bid >= self._full * chance.uniform(*NERVE) else Pass()

    @property
    def scenario(self) -> Scenario:
        """With the budget that `holder` has bid."""
        return with_budget(self._scenario, self.side, self.points)
