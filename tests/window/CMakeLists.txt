add_library(pixtally_rig STATIC Rig.cpp)
target_link_libraries(pixtally_rig PUBLIC pixtally_window Qt6::Test)
target_compile_options(pixtally_rig PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

foreach(name TestInterface TestMainJob TestProjects TestRegions TestSeries TestSoak TestTools)
    pixtally_add_test(${name} LIBRARIES pixtally_rig)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LC_ALL=C.UTF-8 LANGUAGE=)
endforeach()
target_compile_definitions(TestProjects PRIVATE PIXTALLY_PROGRAM="$<TARGET_FILE:pixtally>")
add_dependencies(TestProjects pixtally)

add_test(NAME TestToolsAtPixelRatio2 COMMAND TestTools)
set_tests_properties(TestToolsAtPixelRatio2 PROPERTIES
    TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2;LC_ALL=C.UTF-8")
