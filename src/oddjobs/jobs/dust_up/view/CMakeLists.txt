add_module(oddjobs dust_up_view
    PUBLIC benday::ui oddjobs::dust_up_rules
    PRIVATE oddjobs::art oddjobs::profile)
