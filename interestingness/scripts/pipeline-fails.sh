#!/bin/sh
# Interesting (exit 0) if reduce-opt's passes fail on the file.
#
#   reduce bug.mlir --test pipeline-fails.sh --test-arg=--test-mlir-reducer
exec sh "$(dirname "$0")/compiler-fails.sh" reduce-opt "$@"
