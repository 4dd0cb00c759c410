pixtally_add_suites(ExchangeTests pixtally_regions pixtally_codecs Qt6::Gui)
