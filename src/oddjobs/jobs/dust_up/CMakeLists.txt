add_job(dust_up RULES house rules bot variants RULES_LINK benday::geometry)
