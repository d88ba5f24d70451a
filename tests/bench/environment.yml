# Exports the benchmark's models. The peers go into a virtual environment made from this Python.
name: onnxlens-bench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pytorch-cpu
  - torchvision
  - transformers=4.57.6 # Another version would export other graphs.
  - onnx
  - onnxscript
