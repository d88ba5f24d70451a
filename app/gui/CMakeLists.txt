file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(gui STATIC ${sources})
set_target_properties(gui PROPERTIES AUTOMOC ON)
target_include_directories(gui PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(gui PUBLIC allocator engine Qt6::Widgets Qt6::Svg Qt6::Concurrent PRIVATE CLI11::CLI11 Fontconfig::Fontconfig)
target_precompile_headers(gui PRIVATE ${ONNXLENS_STANDARD_HEADERS} <QtWidgets>)

file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(gui pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pictures})

add_executable(onnxlens main.cpp)
target_link_libraries(onnxlens PRIVATE gui)
add_dependencies(onnxlens onnxlens-worker)
