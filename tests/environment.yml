# ONNX's operator test data, which the tests fold.
name: onnxlens-test-data
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - onnx=1.22
