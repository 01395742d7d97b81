"""Measures speed and memory. Usage: python tests/benchmarks/run.py [NAME ...]"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import cluster
import earlier
import features
import languages
import marking_page
import peers
import similarity

BENCHMARKS = {
    "one": peers.one_submission,
    "class": peers.a_class,
    "case": peers.each_further_case,
    "ccc": features.all_of_ccc,
    "help": features.help_text,
    "explain": features.explaining,
    "thorough": features.thorough,
    "poker": features.poker,
    "canvas": features.canvas_download,
    "languages": languages.every_command,
    "mark": features.marking_again,
    "review": marking_page.large_class,
    "similar": similarity.large_class,
    "long": features.long_output,
    "scale": features.scale,
    "cluster": cluster.cost_of_a_student,
    **earlier.BENCHMARKS,
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"No benchmark is named {min(unknown)}. Choose from: {', '.join(BENCHMARKS)}")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
with tempfile.TemporaryDirectory() as temporary:
    os.environ["XDG_CACHE_HOME"] = f"{temporary}/cache"
    for name in sys.argv[1:] or BENCHMARKS:
        (folder := Path(temporary, name)).mkdir()
        print(f"{name}: {BENCHMARKS[name](folder)}", flush=True)
