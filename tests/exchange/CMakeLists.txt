add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")

pixtally_add_test(TestMaskFiles LIBRARIES pixtally_exchange)
pixtally_add_test(TestProject LIBRARIES pixtally_exchange)
pixtally_add_test(TestRois LIBRARIES pixtally_exchange)
