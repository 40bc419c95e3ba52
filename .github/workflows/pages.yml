name: Publish the playground

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    uses: ./.github/workflows/web.yml

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: playground
          path: playground

      - uses: actions/upload-pages-artifact@v3
        with:
          path: playground

      - id: deployment
        uses: actions/deploy-pages@v4
