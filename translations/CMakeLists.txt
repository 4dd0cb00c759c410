# The German and Chinese texts are model-translated. app/text compiles them into the program.
set(lupdate ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR})
add_custom_target(update-translations COMMAND ${lupdate} -P ${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake VERBATIM)
if(PIXTALLY_TESTS)
    add_test(NAME TranslationsAreComplete
        COMMAND ${lupdate} -DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}/check -P ${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake)
endif()
