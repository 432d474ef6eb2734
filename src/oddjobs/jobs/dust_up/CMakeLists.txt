add_job(dust_up RULES house rules bot RULES_LINK benday::geometry)
