file(GLOB catalogues CONFIGURE_DEPENDS onnxlens_*.ts)
set(ONNXLENS_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete -source-language en
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=ONNXLENS_TRANSLATABLE
    -I ${PROJECT_SOURCE_DIR}/engine -I ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/app/gui
    CACHE INTERNAL "How the strings are gathered, for the target below and for the test")
if(catalogues)
    add_custom_target(update-translations COMMAND Qt6::lupdate ${ONNXLENS_LUPDATE_ARGUMENTS} -ts ${catalogues} VERBATIM)
    qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
    qt_add_resources(gui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
