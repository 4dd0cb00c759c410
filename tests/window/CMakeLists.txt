add_library(pixtally_rig STATIC Rig.cpp)
target_link_libraries(pixtally_rig PUBLIC pixtally_window Qt6::Test)
target_compile_definitions(pixtally_rig PRIVATE PIXTALLY_PROGRAM="$<TARGET_FILE:pixtally>")
pixtally_optimise_lightly(pixtally_rig)

pixtally_add_suites(WindowTests pixtally_rig pixtally_decode_fixtures)
add_dependencies(WindowTests pixtally)

set(poolStart _ZN11QThreadPool5startESt8functionIFvvEEi)
set(invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
add_library(pixtally_hand_overs OBJECT EXCLUDE_FROM_ALL QtHandOvers.cpp)
target_compile_definitions(pixtally_hand_overs PRIVATE
    POOL_START="${poolStart}" INVOKE="${invoke}")
target_link_libraries(pixtally_hand_overs PRIVATE Qt6::Core)
target_link_options(pixtally_hand_overs INTERFACE LINKER:--wrap=${poolStart},--wrap=${invoke})
if(PIXTALLY_SANITIZE STREQUAL "thread")
    target_link_libraries(WindowTests PRIVATE pixtally_hand_overs)
endif()

add_test(NAME TestToolsAtPixelRatio2 COMMAND WindowTests TestTools)
set_tests_properties(TestToolsAtPixelRatio2 PROPERTIES
    TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2;LC_ALL=C.UTF-8")
