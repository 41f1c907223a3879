name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      # The runner's chromium cannot start its sandbox; its Chrome can.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - name: Use the Rust that the scripts name, as a newer one brings new lints
        run: |
          source scripts/lib/tools.sh
          rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component clippy,rustfmt --target "$WASM"
          rustup default "$RUST_VERSION"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/parlour
            ~/.cargo/registry
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Trunk.toml', 'Cargo.lock', 'tests/browser/package-lock.json') }}
      - run: scripts/test
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots
          path: target/engines/*.png
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      - name: Give link previews the picture's full address
        if: github.ref == 'refs/heads/main'
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i -E "s#(content=\"?)icons/#\1$SITE/icons/#" dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
