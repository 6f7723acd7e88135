import os
import subprocess
import sys
from pathlib import Path

import pytest


# The catalogue was written under a random hash seed, so one other shows any reliance on set order.
@pytest.mark.parametrize("hash_seed", ["0", pytest.param("4242", marks=pytest.mark.soak)])
def test_the_seed_catalogue_has_not_drifted(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "scripts.seed_catalogue"],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
        timeout=300,
    )
    assert printed == Path("tests/bots/catalogue.txt").read_text(), "if meant, run: make catalogue"
