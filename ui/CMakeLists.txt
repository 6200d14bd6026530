add_subdirectory(graphics)

add_library(runegrid_ui STATIC)
runegrid_add_sources(runegrid_ui actions document style widgets forms dialogs workspaces shell)
runegrid_set_optimization(runegrid_ui RELEASE 1 SANITIZE 0)
runegrid_precompile_headers(runegrid_ui ${RUNEGRID_WIDGET_HEADERS})
set_target_properties(runegrid_ui PROPERTIES AUTOMOC ON)
target_link_libraries(runegrid_ui PUBLIC runegrid_graphics Qt6::Widgets)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(runegrid_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
