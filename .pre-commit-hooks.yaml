- id: tickwise-check
  name: tickwise check
  description: Verifies the outputs that teaching material claims for its JavaScript.
  entry: tickwise check
  language: script
  files: \.(md|markdown|mdx|html?|adoc|asciidoc|txt)$
  require_serial: true
