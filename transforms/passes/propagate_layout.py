"""`--linalg-propagate-data-layout`"""

from transforms.linalg.propagation import propagate_data_layout
from transforms.pipeline.definition import Pass

PASS = Pass(
    "linalg-propagate-data-layout",
    "Move linalg.pack up and linalg.unpack down",
    lambda root, options: propagate_data_layout(root),
    aliases=("test-linalg-data-layout-propagation",),
)
