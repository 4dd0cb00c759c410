# Generated files of every format and kind. They also seed the fuzzers.
add_library(pixtally_decode_fixtures STATIC Reading.cpp
    fixtures/BitmapFixtures.cpp fixtures/DicomFixtures.cpp fixtures/ExrFixtures.cpp fixtures/FitsFixtures.cpp
    fixtures/Fixture.cpp fixtures/PictureFixtures.cpp fixtures/TextFixtures.cpp fixtures/TiffFixtures.cpp
    fixtures/TiffStackFixtures.cpp fixtures/TiffWriter.cpp)
target_link_libraries(pixtally_decode_fixtures PUBLIC pixtally_decode pixtally_codecs)
target_compile_options(pixtally_decode_fixtures PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

pixtally_add_test(TestFormats LIBRARIES pixtally_decode_fixtures)
pixtally_add_test(TestBadInput LIBRARIES pixtally_decode_fixtures)
pixtally_add_test(TestLargeImages LIBRARIES pixtally_decode_fixtures)
pixtally_add_test(TestCorpus LIBRARIES pixtally_decode_fixtures)
target_compile_definitions(TestCorpus PRIVATE PIXTALLY_CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
