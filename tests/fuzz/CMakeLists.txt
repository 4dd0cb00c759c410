set(PIXTALLY_FUZZ_SECONDS 20 CACHE STRING "How long the target fuzz runs on each kind of file")

foreach(name FuzzImage FuzzDump FuzzRoi FuzzProject FuzzFormula)
    add_executable(${name} ${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(FuzzImage PRIVATE pixtally_decode)
target_link_libraries(FuzzDump PRIVATE pixtally_decode)
target_link_libraries(FuzzRoi PRIVATE pixtally_regions)
target_link_libraries(FuzzProject PRIVATE pixtally_exchange)
target_link_libraries(FuzzFormula PRIVATE pixtally_stats)

add_executable(WriteSeeds WriteSeeds.cpp)
target_link_libraries(WriteSeeds PRIVATE pixtally_decode_fixtures pixtally_exchange PkgConfig::libzip)

# A run starts from its kind's seeds and from what earlier runs added to them. A failing input is left in this folder.
set(inputs ${CMAKE_CURRENT_BINARY_DIR}/inputs)
set(runs "")
foreach(run IN ITEMS FuzzImage:text FuzzImage:bmp FuzzImage:pnm FuzzImage:tiff FuzzImage:stack FuzzImage:gif
                     FuzzImage:jpeg FuzzImage:png FuzzImage:czi FuzzImage:nd2 FuzzImage:lif FuzzImage:lsm
                     FuzzImage:numpy FuzzImage:ser FuzzImage:mrc FuzzImage:dng FuzzDump:dump
                     FuzzRoi:roi FuzzRoi:geojson FuzzRoi:ds9 FuzzProject:project FuzzFormula:formula)
    string(REPLACE ":" ";" run ${run})
    list(GET run 0 fuzzer)
    list(GET run 1 kind)
    list(APPEND runs
        COMMAND ${CMAKE_COMMAND} -E echo "Fuzzing ${kind}"
        COMMAND ${fuzzer} -max_total_time=${PIXTALLY_FUZZ_SECONDS} -timeout=20 -max_len=8192 -verbosity=0
                -print_final_stats=1 -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/${kind}- ${inputs}/${kind})
endforeach()
add_custom_target(fuzz COMMAND WriteSeeds ${inputs} ${runs} USES_TERMINAL VERBATIM)
