add_executable(schema-table main.cpp)
set_target_properties(schema-table PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(schema-table PRIVATE libonnx)
