import sys
from pathlib import Path

# The scripts are no package: one named `packaging` would hide the library of that name.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
