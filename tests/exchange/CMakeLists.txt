pixtally_add_suites(ExchangeTests pixtally_exchange Qt6::Gui)
