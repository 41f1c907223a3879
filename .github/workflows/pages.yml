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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/parlour
            ~/.cargo/registry
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock', 'tests/browser/package-lock.json') }}
      - run: scripts/test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: target/engines/*.png
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v5
      - name: Give link previews the picture's full address
        if: github.ref == 'refs/heads/main'
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i -E "s#(content=\"?)icons/#\1$SITE/icons/#" dist/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
