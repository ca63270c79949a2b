# Run at install time: copies the libraries that the program and its plugins need, with their licences.

# The C and C++ runtimes must be the machine's own.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" MODULES ${plugins}
    PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc..)[.]so"
    RESOLVED_DEPENDENCIES_VAR libraries)
file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/${library_folder}" FOLLOW_SYMLINK_CHAIN)

# By name, since dpkg may know a library under /lib that was found under /usr/lib.
list(TRANSFORM libraries REPLACE ".*/" "*/")
execute_process(COMMAND dpkg-query --search ${libraries} ${plugins} "${fonts}" OUTPUT_VARIABLE owners)
string(REGEX MATCHALL "\n[a-z0-9.+-]+:" packages "\n${owners}")
list(TRANSFORM packages REPLACE "[\n:]" "")
list(REMOVE_DUPLICATES packages)
set(licences "${CMAKE_INSTALL_PREFIX}/${licence_folder}")
foreach(package IN LISTS packages)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    file(INSTALL ${notice} DESTINATION "${licences}/${package}")
endforeach()
if(packages)
    # The notices refer to these for the full texts.
    file(INSTALL /usr/share/common-licenses DESTINATION "${licences}")
endif()
