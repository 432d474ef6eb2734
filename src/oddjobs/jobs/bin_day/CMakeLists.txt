add_module(oddjobs bin_day PUBLIC benday::crowd benday::roads oddjobs::art)
