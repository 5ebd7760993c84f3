# Tests on three systems, publishes the page from main, and attaches the downloads to a release
# when a tag such as v2.0.0 is pushed.
name: checks

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates zip
      - uses: actions/checkout@v4
      - run: .ci/run
        env:
          DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
      - name: Gather the downloads
        run: |
          mkdir downloads site
          cp build/web/coldtrail.html site/index.html
          cp build/web/coldtrail.html build/packages/*.deb downloads
          zip -j downloads/coldtrail-windows.zip build/windows/coldtrail.exe build/windows/licences.txt
      - uses: actions/upload-artifact@v4
        with: {name: downloads, path: downloads}
      - uses: actions/upload-pages-artifact@v3
        with: {path: site}

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: /bin/bash ./run test -L 'unit|replays|levels'
      - run: /bin/bash ./run shot tests/replays/win.replay -o shot.png

  windows:
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: downloads}
      - name: The download verifies the replays
        run: |
          Expand-Archive coldtrail-windows.zip download
          download/coldtrail.exe verify tests/replays
      - uses: msys2/setup-msys2@v2
        with: {msystem: UCRT64}
      - name: So does a build under MSYS2
        shell: msys2 {0}
        run: ./run verify tests/replays && ./run shot tests/replays/win.replay -o shot.png

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [debian, macos, windows]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions: {pages: write, id-token: write}
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [debian, macos, windows]
    runs-on: ubuntu-latest
    permissions: {contents: write}
    steps:
      - uses: actions/download-artifact@v4
        with: {name: downloads, path: downloads}
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
