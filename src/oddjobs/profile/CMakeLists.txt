add_module(oddjobs profile PUBLIC benday::ui)
