from altair import *  # noqa: F403
from altair import utils as utils
