# What `./run package` and `./run install` need beyond the build's environment.
name: onnxlens-packaging
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - patchelf
  - harfbuzz
  - freetype
