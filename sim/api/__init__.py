"""The functions of the Python API that belong to no other package. `sim` offers them."""
