cmake_minimum_required(VERSION 3.22)
project(RuneGridStudio VERSION 0.2.0 DESCRIPTION "Level-design editor for RuneGrid puzzles" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc needs no other target, so linting can run it without building anything.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(RUNEGRID_TESTS "Build the tests and benchmarks" ON)
option(RUNEGRID_FUZZ "Build the libFuzzer programs, which needs clang" OFF)
option(RUNEGRID_WERROR "Treat compiler warnings as errors" OFF)
option(RUNEGRID_UNITY "Compile each directory as one translation unit" ON)
option(RUNEGRID_PCH "Precompile the standard library and Qt headers" ON)
set(RUNEGRID_SANITIZERS "" CACHE STRING "Value of -fsanitize=")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Depend mode skips the preprocessor, which would parse the precompiled headers again. They need this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros
        ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj /fp:precise $<$<BOOL:${RUNEGRID_WERROR}>:/WX>)
else()
    # Fused multiply-add would let a statistic differ between processors.
    add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off $<$<BOOL:${RUNEGRID_WERROR}>:-Werror>)
    # Options are passed with designated initializers, which omit the defaults on purpose.
    add_compile_options(-Wno-missing-field-initializers)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_OSX_ARCHITECTURES)
        # The solver counts bits everywhere. Wider instructions are selected at run time.
        add_compile_options(-mpopcnt)
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports an overlapping copy in "text" + std::string.
    add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    # A precompiled header with a timestamp cannot be restored from ccache.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_token token; }" HAVE_STOP_TOKEN)
if(NOT HAVE_STOP_TOKEN)
    # libc++ before 20 (Xcode before 26) has std::stop_token and std::jthread only with this flag.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
if(RUNEGRID_SANITIZERS)
    add_compile_options(-fsanitize=${RUNEGRID_SANITIZERS} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${RUNEGRID_SANITIZERS})
endif()
add_compile_definitions(RUNEGRID_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

# Adds the sources under `directories` to `target`. Each directory is one unity translation unit.
function(runegrid_add_sources target)
    foreach(directory IN LISTS ARGN)
        get_filename_component(directory ${directory} ABSOLUTE)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RUNEGRID_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Sets the -O level of `target` in the Release and Sanitize configurations. Optimization takes most of the build
# time, so it is high only for the targets in which the programs spend their own time.
function(runegrid_set_optimization target)
    cmake_parse_arguments(level "" "RELEASE;SANITIZE" "" ${ARGN})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level_RELEASE}>
                                                 $<$<CONFIG:Sanitize>:-O${level_SANITIZE}>)
    endif()
endfunction()

# Precompiles the common standard headers and the given Qt headers for `target`.
function(runegrid_precompile_headers target)
    if(RUNEGRID_PCH)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <chrono> <cmath> <condition_variable> <functional> <map> <memory> <mutex> <numeric> <optional>
            <ranges> <set> <span> <stop_token> <string> <thread> <unordered_map> <unordered_set> <variant> <vector>
            <QCoreApplication> <QFile> <QStringList> ${ARGN})
    endif()
endfunction()
set(RUNEGRID_WIDGET_HEADERS <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDir> <QFormLayout>
    <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QPainter> <QPainterPath>
    <QPlainTextEdit> <QPushButton> <QRegularExpression> <QScrollArea> <QSpinBox> <QSplitter> <QStyledItemDelegate>
    <QTableView> <QTimer> <QToolButton> <QUndoStack>)

add_subdirectory(model)
add_subdirectory(generator)
add_subdirectory(ui)
add_subdirectory(app)

if(RUNEGRID_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RUNEGRID_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
