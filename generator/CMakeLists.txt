find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

# The inner loops, which gain from -O3.
add_library(runegrid_generator_core OBJECT)
runegrid_add_sources(runegrid_generator_core solver difficulty naming pipeline)
runegrid_set_optimization(runegrid_generator_core RELEASE 3 SANITIZE 1)
runegrid_precompile_headers(runegrid_generator_core)
target_link_libraries(runegrid_generator_core PRIVATE runegrid_model)
target_include_directories(runegrid_generator_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})

add_library(runegrid_generator STATIC $<TARGET_OBJECTS:runegrid_generator_core>)
runegrid_add_sources(runegrid_generator concurrency validation campaign search statistics draft text mechanics)
runegrid_set_optimization(runegrid_generator RELEASE 2 SANITIZE 1)
runegrid_precompile_headers(runegrid_generator)
target_link_libraries(runegrid_generator PUBLIC runegrid_model Threads::Threads PRIVATE ${CADICAL_LIBRARY})
