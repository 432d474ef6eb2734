add_module(oddjobs dust_up_rules PUBLIC oddjobs::dust_up_house)
