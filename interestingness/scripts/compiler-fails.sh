#!/bin/sh
# Interesting (exit 0) if a compiler fails on the file. Its messages pass through, so the reducer
# keeps the input's own failure.
#
#   reduce bug.mlir --test compiler-fails.sh --test-arg mlir-opt --test-arg=--canonicalize
if [ $# -lt 2 ] || ! command -v "$1" >/dev/null; then
  echo "usage: compiler-fails.sh COMPILER [FLAG]... FILE" >&2
  exit 2
fi
! "$@" >/dev/null
