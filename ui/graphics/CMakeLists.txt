# Painting and exports without widgets, shared by the editor and the command line.
add_library(runegrid_graphics STATIC)
runegrid_add_sources(runegrid_graphics .)
runegrid_set_optimization(runegrid_graphics RELEASE 2 SANITIZE 0)
runegrid_precompile_headers(runegrid_graphics <QPainter> <QPainterPath>)
set_target_properties(runegrid_graphics PROPERTIES AUTOMOC ON)
target_link_libraries(runegrid_graphics PUBLIC runegrid_generator Qt6::Gui Qt6::Svg)
