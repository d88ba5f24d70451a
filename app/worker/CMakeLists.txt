file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(onnxlens-worker ${sources})
target_include_directories(onnxlens-worker PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(onnxlens-worker PRIVATE engine libonnx onnxruntime::onnxruntime)
