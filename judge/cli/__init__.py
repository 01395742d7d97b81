"""The commands. The only place that prints or exits.

Each command imports the engine inside its function, so that --help stays quick.
"""

import gc

gc.set_threshold(200_000)  # imports make many objects and no garbage
