"""The ways to find one solution or prove that there is none, and how they share the time."""

from ..scheduler import LATE, Strategy
from .backtracking import backtracking, by_sweep, restarts
from .dives import beam_search, descent
from .learning import by_learning
from .local_search import by_local_search
from .matching import by_matching
from .parity import by_parity
from .scaling import by_scaling

STRATEGIES = (
    Strategy(backtracking, share=1),
    Strategy(restarts, share=1),
    # These three soon end, and their proofs can be shown on the board, so they get the most.
    Strategy(by_matching, share=64, first_round=LATE),
    Strategy(by_parity, share=64, first_round=LATE),
    Strategy(by_scaling, share=64, first_round=LATE),
    Strategy(by_learning, share=32, first_round=LATE),
    Strategy(by_sweep, share=32, first_round=LATE),
    Strategy(by_local_search, share=8, first_round=LATE),
    Strategy(descent, share=4, first_round=LATE),
    Strategy(beam_search, share=28, first_round=LATE),
)
