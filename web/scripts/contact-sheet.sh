#!/bin/sh
# npm run contact-sheet [TEST...]: runs the browser tests with axe and 200% text added, and lays each
# test's pictures out on one sheet for each kind of screen, in test-results/sheets. It needs ImageMagick.
cd "$(dirname "$0")/.." || exit
PARLOR_SHOTS=1 npx playwright test "$@"
passed=$?

mkdir -p test-results/sheets
for test in test-results/*/; do
  for kind in 1920:640x:4 1280:640x:4 old-tv:640x:4 390:260x:10 320:260x:10 landscape:500x:5 large-grey:260x:10; do
    name=${kind%%:*} size=${kind#*:}
    set -- "$test"*"$name".png
    [ -e "$1" ] || continue
    montage -label %t "$@" -geometry "${size%:*}+6+6" -tile "${size#*:}x" \
      "test-results/sheets/$(basename "$test")-$name.jpg"
  done
done
exit $passed
