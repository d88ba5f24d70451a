name: onnxlens-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - clang-tools=22
  - clang-format=22
  - ruff
  - mypy
