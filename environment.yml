# What building and running need. Tests add tests/environment.yml, and the linters .ci/lint-environment.yml.
name: onnxlens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_linux-64=16
  - cmake=4.4
  - ninja
  - ccache
  - lld # mold's package would hold mimalloc at 3.2.
  - qt6-main=6.12
  - fontconfig
  - libonnx=1.22
  - libprotobuf
  - libabseil
  - mimalloc=3.4
  - zlib
  - openssl
  - onnxruntime-cpp=1.24.2=*cpu
  - spdlog
  - cli11
  - nlohmann_json
  - xxhash
  - reproc
  - unordered_dense=4
  - utfcpp
  - rapidcheck
  - font-ttf-noto-cjk
