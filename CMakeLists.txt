cmake_minimum_required(VERSION 4.4)
project(OnnxLens VERSION 0.1.0 LANGUAGES CXX)

# Clang builds the fuzzers, on GCC's library.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "OnnxLens needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}. ./run brings its own.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(ONNXLENS_GUI "Build the window" ON)
option(ONNXLENS_TESTS "Build the tests" ON)
set(ONNXLENS_SANITIZERS "" CACHE STRING "For -fsanitize=, such as address,undefined")

# Contraction would make a folded value depend on the processor that folded it.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(ONNXLENS_SANITIZERS)
    add_compile_options(-fsanitize=${ONNXLENS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${ONNXLENS_SANITIZERS})
endif()
if(ONNXLENS_SANITIZERS MATCHES thread)
    include_directories(tests/support/thread_sanitizer)
endif()
# Each library that is loaded for nothing slows every start.
add_link_options(LINKER:--as-needed LINKER:--gc-sections)

find_package(Threads REQUIRED)
find_package(ONNX 1.22 REQUIRED)
find_package(onnxruntime REQUIRED)
find_package(mimalloc 3.4 REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(reproc REQUIRED)
find_package(unordered_dense REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_path(XXHASH_HEADERS xxhash.h REQUIRED)
find_path(UTFCPP_HEADERS utf8.h REQUIRED)
if(ONNXLENS_GUI)
    find_package(Qt6 6.12 REQUIRED COMPONENTS Widgets Svg Concurrent LinguistTools)
    find_package(Fontconfig REQUIRED)
endif()

set(ONNXLENS_STANDARD_HEADERS
    <algorithm> <expected> <filesystem> <format> <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span>
    <stop_token> <string> <thread> <unordered_map> <unordered_set> <vector>)

add_library(libonnx INTERFACE)
target_link_libraries(libonnx INTERFACE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)

add_subdirectory(engine)
add_subdirectory(app)
if(ONNXLENS_GUI)
    add_subdirectory(translations)
endif()
if(ONNXLENS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
