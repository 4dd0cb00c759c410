# Generated files of every format and kind. They also seed the fuzzers.
pixtally_add_library(pixtally_decode_fixtures fixtures)
target_link_libraries(pixtally_decode_fixtures PUBLIC pixtally_decode pixtally_codecs)
pixtally_optimise_lightly(pixtally_decode_fixtures)

pixtally_add_suites(DecodeTests pixtally_decode_fixtures)
