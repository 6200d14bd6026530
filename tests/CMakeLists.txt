find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
# Every test parses the same large headers, so a unit per file would more than double their build time.
set(RUNEGRID_UNITY ON)
# Compiles the programs with -fPIC as test_support is, so that they can share its precompiled header.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

add_library(test_support STATIC)
runegrid_add_sources(test_support support)
runegrid_set_optimization(test_support RELEASE 0 SANITIZE 0)
target_link_libraries(test_support PUBLIC runegrid_generator Qt6::Test Qt6::Widgets Qt6::Svg)
runegrid_precompile_headers(test_support <QTest> <QJsonDocument> <QProcess> <QTemporaryDir> ${RUNEGRID_WIDGET_HEADERS})
set_source_files_properties(support/Paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS RUNEGRID_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program per layer (tests/ui gives test_ui), and one CTest entry per *Test.cpp.
foreach(layer IN ITEMS model generator ui app)
    set(program test_${layer})
    add_executable(${program})
    runegrid_add_sources(${program} main ${layer})
    runegrid_set_optimization(${program} RELEASE 0 SANITIZE 0)
    target_link_libraries(${program} PRIVATE test_support)
    if(layer MATCHES "ui|app")
        target_link_libraries(${program} PRIVATE runegrid_ui)
    endif()
    if(RUNEGRID_PCH)
        target_precompile_headers(${program} REUSE_FROM test_support)
    endif()
    file(GLOB_RECURSE tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*Test.cpp)
    foreach(file IN LISTS tests)
        cmake_path(GET file STEM class)
        cmake_path(REMOVE_EXTENSION file)
        add_test(NAME ${file} COMMAND ${program} ${class})
    endforeach()
endforeach()
add_dependencies(test_app runegrid)

# The exported page in Chromium. tests/run installs Node.js, the packages in package.json and the browser.
add_test(NAME browser/page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/browser/page.test.js)
# The types that quicktype generates from the pack schema.
add_test(NAME types/pack COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/types/pack.test.js)
set_tests_properties(browser/page types/pack PROPERTIES ENVIRONMENT RUNEGRID_PROGRAM=$<TARGET_FILE:runegrid>)

add_executable(runegrid-bench)
runegrid_add_sources(runegrid-bench bench)
runegrid_set_optimization(runegrid-bench RELEASE 2 SANITIZE 0)
target_link_libraries(runegrid-bench PRIVATE runegrid_ui test_support)
add_dependencies(runegrid-bench runegrid)
