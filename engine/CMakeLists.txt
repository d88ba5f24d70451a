file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(engine STATIC ${sources})
target_include_directories(engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(engine PUBLIC ONNXLENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(engine
    PUBLIC Threads::Threads spdlog::spdlog ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf
    PRIVATE utf8_range::utf8_validity nlohmann_json::nlohmann_json reproc++ OpenSSL::Crypto ${XXHASH_LIBRARY})
target_precompile_headers(engine PRIVATE ${ONNXLENS_STANDARD_HEADERS} <onnx/onnx_pb.h> <onnx/defs/schema.h>)
set_source_files_properties(tensor/vector_loops.cpp PROPERTIES
    COMPILE_OPTIONS "-fopenmp-simd;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
