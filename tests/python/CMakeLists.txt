file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    string(REPLACE test_ Python. name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m pytest -q -p no:cacheprovider ${suite})
    set_tests_properties(${name} PROPERTIES LABELS Python TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;LC_ALL=C.UTF-8;LANGUAGE=")
endforeach()
