cmake_minimum_required(VERSION 3.25)

# Brings the .ts files up to date with the source. With CHECK_IN it works on copies in that folder instead, and fails
# unless every text is translated with the placeholders of its source.
file(GLOB ts_files ${ROOT}/translations/*.ts)
if(CHECK_IN)
    file(REMOVE_RECURSE ${CHECK_IN})
    file(COPY ${ts_files} DESTINATION ${CHECK_IN})
    file(GLOB ts_files ${CHECK_IN}/*.ts)
endif()

file(GLOB_RECURSE sources ${ROOT}/app/*.h ${ROOT}/app/*.cpp ${ROOT}/core/*.h ${ROOT}/core/*.cpp)
execute_process(COMMAND ${LUPDATE} -silent -I ${ROOT} -locations none -no-obsolete ${sources} -ts ${ts_files}
    ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
if(complaints)
    # A text that lupdate files under the wrong class is never found when the program runs.
    message(FATAL_ERROR "lupdate did not understand the source:\n${complaints}")
endif()
if(NOT CHECK_IN)
    return()
endif()

function(placeholders_of text result)
    string(REGEX MATCHALL "%[1-9]" found "${text}")
    list(REMOVE_DUPLICATES found)
    list(SORT found)
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

foreach(ts_file ${ts_files})
    file(READ ${ts_file} xml)
    string(REGEX REPLACE "[][;]" " " xml "${xml}") # These would split CMake's list.
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*<translation[^>]*>[^<]*" messages "${xml}")
    foreach(entry IN LISTS messages)
        string(REGEX MATCH "<source>([^<]*)</source>[^<]*<translation([^>]*)>(.*)" entry "${entry}")
        set(source "${CMAKE_MATCH_1}")
        set(state "${CMAKE_MATCH_2}")
        set(translation "${CMAKE_MATCH_3}")
        placeholders_of("${source}" wanted)
        placeholders_of("${translation}" given)
        if(NOT state STREQUAL "" OR translation STREQUAL "" OR NOT wanted STREQUAL given)
            cmake_path(GET ts_file FILENAME name)
            message(SEND_ERROR "${name} lacks a sound translation of: ${source}")
        endif()
    endforeach()
endforeach()
