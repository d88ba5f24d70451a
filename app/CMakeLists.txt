add_library(allocator INTERFACE)
# Sanitizers bring their own.
if(NOT ONNXLENS_SANITIZERS)
    add_library(allocator-objects OBJECT allocator.cpp)
    target_link_libraries(allocator-objects PRIVATE mimalloc)
    target_link_libraries(allocator INTERFACE $<TARGET_OBJECTS:allocator-objects> $<LINK_ONLY:mimalloc>)
endif()

add_subdirectory(worker)
add_subdirectory(cli)
if(ONNXLENS_GUI)
    add_subdirectory(gui)
endif()
