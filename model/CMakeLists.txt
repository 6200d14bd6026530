add_library(runegrid_model STATIC)
runegrid_add_sources(runegrid_model .)
runegrid_set_optimization(runegrid_model RELEASE 2 SANITIZE 1)
runegrid_precompile_headers(runegrid_model)
target_link_libraries(runegrid_model PUBLIC Qt6::Core PRIVATE nlohmann_json::nlohmann_json)

# Every file in resources/ is built into both programs, under :/ with the same relative path.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(runegrid_model resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
