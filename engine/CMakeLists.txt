file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(schemaTable ${CMAKE_CURRENT_BINARY_DIR}/schema_table.cpp)
add_custom_command(OUTPUT ${schemaTable} COMMAND schema-table ${schemaTable} DEPENDS schema-table)
add_library(engine STATIC ${sources} ${schemaTable})
target_include_directories(engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(engine SYSTEM PRIVATE ${XXHASH_HEADERS} ${UTFCPP_HEADERS})
target_compile_definitions(engine PUBLIC ONNXLENS_VERSION="${PROJECT_VERSION}" PRIVATE XXH_INLINE_ALL FMT_HEADER_ONLY)
# Each shared library costs every start of every program 0.1 to 1 ms, so the engine takes all but one as headers.
target_link_libraries(engine
    PUBLIC Threads::Threads absl::inlined_vector unordered_dense::unordered_dense
    PRIVATE spdlog::spdlog_header_only nlohmann_json::nlohmann_json reproc ${CMAKE_DL_LIBS})
# It goes into programs only, so its functions may be inlined and its thread-local variables reached directly.
set_target_properties(engine PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(engine PRIVATE -fPIE)
add_dependencies(engine onnxlens-on-demand)
target_precompile_headers(engine PRIVATE
    ${ONNXLENS_STANDARD_HEADERS} <absl/container/inlined_vector.h> <ankerl/unordered_dense.h>)
set_source_files_properties(tensor/vector_loops.cpp PROPERTIES
    COMPILE_OPTIONS "-fopenmp-simd;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
if(ONNXLENS_SANITIZERS)
    # At -Og, GCC cannot inline what xxHash insists on.
    set_source_files_properties(fold/duplicates_pass.cpp PROPERTIES COMPILE_DEFINITIONS XXH_NO_INLINE_HINTS=1)
endif()
