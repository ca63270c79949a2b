cmake_minimum_required(VERSION 4.4)
project(Ringlab VERSION 0.1.0 DESCRIPTION "Consistent hashing for the classroom" LANGUAGES CXX)

# conda-forge's newest MinGW is GCC 15.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT MINGW)
    message(FATAL_ERROR "Ringlab needs GCC 16 or newer, and this is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Delete the build folder, and name a newer compiler in CXX.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and a file that is scanned for them cannot be compiled with its folder.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(RINGLAB_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
option(RINGLAB_FUZZING "Let libFuzzer see into the core; needs Clang" OFF)
option(RINGLAB_COMPILE_BY_FOLDER "Compile each folder as one unit, which is several times quicker" ON)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg LinguistTools)
find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)

# A C library that ships no CMake package, as an imported target of the same name.
function(ringlab_find_c_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} lib${name} REQUIRED)
    add_library(${name} UNKNOWN IMPORTED)
    set_target_properties(${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
ringlab_find_c_library(xxhash xxhash.h)
ringlab_find_c_library(csv csv.h)

# Most of a small file's compile time goes on library headers, which a folder's files can share.
function(ringlab_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RINGLAB_COMPILE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

add_library(ringlab_options INTERFACE)
target_include_directories(ringlab_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ringlab_options INTERFACE QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS $<$<BOOL:${WIN32}>:NOMINMAX>)
if(MSVC)
    target_compile_options(ringlab_options INTERFACE /W4 /utf-8 /permissive- /Zc:preprocessor $<$<BOOL:${RINGLAB_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(ringlab_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${RINGLAB_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
