add_job(bin_day RULES town level rules bot RULES_LINK benday::roads LINK benday::crowd)
