add_module(oddjobs bag_drop PUBLIC benday::physics benday::roads oddjobs::art)
