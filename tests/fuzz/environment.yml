# Clang, for libFuzzer. The libraries still come from the project's environment.
name: onnxlens-fuzz
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22
  - compiler-rt=22
