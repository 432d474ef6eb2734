add_module(oddjobs bin_day_view
    PUBLIC benday::crowd benday::ui oddjobs::bin_day_rules oddjobs::bin_day_scenery
    PRIVATE oddjobs::profile)
