pixtally_add_suites(ExchangeTests pixtally_exchange pixtally_codecs Qt6::Gui)
