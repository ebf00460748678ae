name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.script }}
    runs-on: ubuntu-latest
    # As root on Debian, each script installs the browsers and programs that it needs.
    container: node:22-bookworm
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        script: [test, 'test:long', 'test:browsers']
    steps:
      - uses: actions/checkout@v7
      - run: npm run ${{ matrix.script }}
