- id: tickwise-check
  name: tickwise check
  description: Verifies the outputs that teaching material claims for its JavaScript.
  entry: tickwise check
  language: script
  files: \.(md|markdown|mdx|html?|adoc|asciidoc|txt)$
  require_serial: true
- id: tickwise-check-installed
  name: tickwise check
  description: The same, with the tickwise that is on PATH.
  entry: tickwise check
  language: system
  files: \.(md|markdown|mdx|html?|adoc|asciidoc|txt)$
  require_serial: true
