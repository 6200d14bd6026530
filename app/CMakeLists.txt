add_executable(runegrid)
runegrid_add_sources(runegrid cli)
runegrid_set_optimization(runegrid RELEASE 1 SANITIZE 0)
runegrid_precompile_headers(runegrid <QDir> <QGuiApplication> <QPainter> <QPainterPath>)
target_link_libraries(runegrid PRIVATE runegrid_graphics)

add_executable(runegrid-studio WIN32 MACOSX_BUNDLE)
runegrid_add_sources(runegrid-studio studio)
runegrid_set_optimization(runegrid-studio RELEASE 1 SANITIZE 0)
target_link_libraries(runegrid-studio PRIVATE runegrid_ui)

include(packaging/Packaging.cmake)
