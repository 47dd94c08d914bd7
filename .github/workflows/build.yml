name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # macos-latest is Apple silicon, and its build does not start on an Intel Mac.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      # The runner brings its own Chromium.
      - name: Install the programs that some tests drive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xauth xdotool x11-utils x11-xkb-utils xclip openbox \
            hunspell hunspell-pl hunspell-en-gb hunspell-uk hunspell-de-de

      - name: Test
        run: python tools/run.py test

      - name: Lint
        if: runner.os == 'Linux'
        run: |
          python tools/run.py lint
          npm install --no-package-lock
          npm run lint

      - name: Build, and play the build
        run: python tools/run.py build --check

      - uses: actions/upload-artifact@v7
        with:
          name: czolko-${{ runner.os }}-${{ runner.arch }}
          path: dist/czolko-*
          if-no-files-found: error
