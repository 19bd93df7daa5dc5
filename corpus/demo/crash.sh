#!/bin/sh
# Exit 0 if the file still makes the pass fail.
reduce-opt --test-mlir-reducer "$1" 2>&1 >/dev/null | grep -q failure
