add_module(oddjobs art PUBLIC benday::scene oddjobs::profile)
