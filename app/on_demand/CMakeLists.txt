file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(onnxlens-on-demand MODULE ${sources})
set_target_properties(onnxlens-on-demand PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(onnxlens-on-demand PRIVATE ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(onnxlens-on-demand PRIVATE libonnx OpenSSL::Crypto)
