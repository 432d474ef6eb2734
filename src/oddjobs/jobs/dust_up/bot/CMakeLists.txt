add_module(oddjobs dust_up_bot PUBLIC oddjobs::dust_up_rules)
