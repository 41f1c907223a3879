# shellcheck shell=bash
# Runs lints and tests to the end, whatever fails, and then names what failed and what was skipped.

PASSED=0
FAILED=
SKIPPED=

in_ci() { [ "${CI:-}" = true ]; }

# skip NAME WHY
skip() { SKIPPED+="Skipped: $1 ($2)"$'\n'; }

# can NAME NEED: whether NEED, a need_ function, succeeds. If not, NAME is skipped.
can() {
  "$2" && return
  skip "$1" "needs $LACKING"
  return 1
}

# run NAME COMMAND...: leaves its exit status in STATUS. Not for use in a condition, where `set -e` is off.
run() {
  printf '\n== %s\n' "$1"
  local start=$SECONDS
  set +e
  (
    set -e
    "${@:2}"
  )
  STATUS=$?
  set -e
  if [ "$STATUS" = 0 ]; then PASSED=$((PASSED + 1)); else FAILED+="Failed: $1"$'\n'; fi
  printf -- '-- %s: %d s\n' "$1" $((SECONDS - start))
}

# check NAME NEED COMMAND...
check() {
  if can "$1" "$2"; then run "$1" "${@:3}"; fi
}

finish() {
  printf '\n== %d steps passed in %d s\n%s%s' "$PASSED" "$SECONDS" "$FAILED" "$SKIPPED"
  [ -z "$SKIPPED" ] || ! in_ci || fail "in CI nothing may be skipped"
  [ -z "$FAILED" ]
}
