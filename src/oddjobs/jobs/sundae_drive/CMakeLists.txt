add_job(sundae_drive RULES city trade rules bot RULES_LINK benday::physics benday::roads)
