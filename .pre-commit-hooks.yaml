- id: scenec-fmt
  name: scenec fmt
  description: Rewrite .scene files in the canonical form
  entry: scenec fmt --
  language: python
  files: \.scene$
- id: scenec-check
  name: scenec check
  description: Find errors and contradictions in .scene files
  entry: scenec check --
  language: python
  files: \.scene$
