add_module(oddjobs bag_drop_view
    PUBLIC benday::ui oddjobs::bag_drop_rules
    PRIVATE oddjobs::art oddjobs::profile)
